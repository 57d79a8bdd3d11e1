import { basicSetup, EditorView as CodeView } from 'codemirror';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { place, report } from './report.ts';

const paragraphs = ['An old draft.', 'In two parts.'].map((text) => schema.node('paragraph', null, schema.text(text)));
const prose = new EditorView(place(), {
  state: EditorState.create({ doc: schema.node('doc', null, paragraphs) }),
  attributes: { 'aria-label': 'Letter', style: 'white-space: pre-wrap' },
});
const code = new CodeView({
  doc: 'old();\nlines();',
  extensions: [basicSetup, CodeView.contentAttributes.of({ 'aria-label': 'Code' })],
  parent: place(),
});

place('<button>Save</button>').onclick = () =>
  report({
    prose: prose.state.doc.textBetween(0, prose.state.doc.content.size, '\n'),
    code: code.state.doc.toString(),
  });
