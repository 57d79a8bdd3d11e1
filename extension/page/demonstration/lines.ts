import { tidy } from '../../../shared/text.ts';
import { isValueRole } from '../observe/roles.ts';
import { walk } from '../observe/walk.ts';

const READ_TOKENS = 8_000;

export interface Line {
  text: string;
  node: Node;
}

/** The text that a person can see, in runs that the page itself holds whole. No field's value is among them. */
export function visibleLines(): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  for (const piece of walk({ tokens: READ_TOKENS, screen }).pieces) {
    if (piece.kind === 'text' && !piece.stands) {
      if (open) open.text += piece.text;
      else {
        open = { text: piece.text, node: piece.node };
        lines.push(open);
      }
    } else if (piece.kind === 'space' && open) open.text += ' ';
    else {
      open = undefined;
      const isWorded = piece.kind === 'control' && !piece.region && !isValueRole(piece.role);
      if (isWorded && tidy(piece.element.textContent) === piece.name)
        lines.push({ text: piece.name, node: piece.node });
    }
  }
  return lines.map(({ text, node }) => ({ text: tidy(text), node })).filter(({ text }) => text);
}
