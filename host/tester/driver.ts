/** A test that is driven step by step with no model: by a program, or from the prompt. */

import type { AssertRequest } from '../../shared/assert-request.ts';
import { fail, hasCode } from '../../shared/failure.ts';
import { quote } from '../../shared/notation.ts';
import type { Observation, Receipt, TabList } from '../../shared/page-model.ts';
import type { Control, Found } from '../../shared/targets/model.ts';
import { parseTarget } from '../../shared/targets/parse-target.ts';
import type { AssertEntry } from '../../shared/test-runs.ts';
import type { ActionName, Modifier } from '../../shared/tools/step.ts';
import { callTool } from '../runs/context.ts';
import type { TestSession } from './test-session.ts';

/** A ref as a number or as `'@12'`, an element of a snapshot, `button "Pay"` or `css=…`. */
export type TestTarget = number | string | { ref: number };

export interface Snapshot extends Observation {
  /** The page's controls, in reading order. */
  elements: Control[];
}

export interface ActionOptions {
  /** Text to wait for after the action, or to scroll to. */
  until?: string;
  modifiers?: Modifier[];
}

export interface AssertOptions {
  /** Asks for the opposite. */
  not?: boolean;
  /** In place of the action time-out. */
  timeoutMs?: number;
}

type Within = { target?: TestTarget };

const MOST_ELEMENTS = 1_000;
/** These have refs for scoping, but are not for acting on. */
const HOLDERS = /^(?:form|dialog|alertdialog|region|group|navigation|search|frame|scrollable|table|list|tabpanel)$/;

function targetOf(given?: TestTarget): string | undefined {
  const ref =
    typeof given === 'object'
      ? (given?.ref ?? fail('invalid_argument', 'The target has no ref.', "Pass one of a snapshot's elements."))
      : given;
  return typeof ref === 'number' ? `@${ref}` : ref;
}

export function driverOf(test: TestSession) {
  const { context } = test;
  let elements: Control[] = [];

  const act = async (
    action: ActionName,
    target?: TestTarget,
    value?: string,
    options?: ActionOptions,
  ): Promise<Receipt> => callTool(context, 'browser_act', { ...options, action, target: targetOf(target), value });
  const on = (action: ActionName) => (target: TestTarget, options?: ActionOptions) =>
    act(action, target, undefined, options);
  const giving = (action: ActionName) => (target: TestTarget, value: string, options?: ActionOptions) =>
    act(action, target, value, options);
  /** With one text alone, it goes where the focus is. */
  const keying =
    (action: ActionName) =>
    (...[first, second, options]: [value: string] | [target: TestTarget, value: string, options?: ActionOptions]) =>
      second === undefined ? act(action, undefined, first as string) : act(action, first, second, options);
  const navigate = (url: string): Promise<Observation> => callTool(context, 'browser_navigate', { url });

  async function assert(request: Omit<AssertRequest, 'target'> & Within): Promise<AssertEntry> {
    const target = targetOf(request.target);
    return test.assert({ ...request, target }).catch((error) => {
      // An element that has gone can be told only by what it was called.
      const named = parseTarget(target ?? '');
      const was = 'ref' in named && elements.find(({ ref }) => ref === named.ref);
      if (!was || request.kind !== 'visible' || !hasCode(error, 'stale_ref')) throw error;
      return test.assert({ ...request, target: `${was.role} ${quote(was.name)}` });
    });
  }

  return {
    async snapshot(): Promise<Snapshot> {
      const page = (await callTool(context, 'browser_observe', { scope: 'page' })) as Observation;
      if (page.dialog) return { ...page, elements: [] };
      const { controls }: Found = await callTool(context, 'browser_find_targets', { limit: MOST_ELEMENTS });
      elements = controls.filter(({ role }) => !HOLDERS.test(role)).map(({ score: _score, ...control }) => control);
      return { ...page, elements };
    },
    navigate,
    back: () => navigate('back'),
    forward: () => navigate('forward'),
    reload: () => navigate('reload'),
    tabs: (): Promise<TabList> => callTool(context, 'browser_tabs', {}),
    newTab: (url: string): Promise<TabList> => callTool(context, 'browser_tabs', { action: 'new', url }),
    selectTab: (tab: number): Promise<TabList> => callTool(context, 'browser_tabs', { action: 'select', tab }),
    closeTab: (tab?: number): Promise<TabList> => callTool(context, 'browser_tabs', { action: 'close', tab }),

    click: on('click'),
    dblclick: on('dblclick'),
    rightclick: on('rightclick'),
    hover: on('hover'),
    check: on('check'),
    uncheck: on('uncheck'),
    download: on('download'),
    fill: giving('fill'),
    select: giving('select'),
    type: keying('type'),
    press: keying('press'),
    paste: (target?: TestTarget, text?: string) => act('paste', target, text),
    copy: (target?: TestTarget) => act('copy', target),
    upload: (target: TestTarget, paths: string | string[]) => act('upload', target, [paths].flat().join('\n')),
    drag: async (target: TestTarget, onto: TestTarget) => act('drag', target, targetOf(onto)),
    scroll: (direction?: string, { target, ...options }: Within & ActionOptions = {}) =>
      act('scroll', target, direction, options),
    /** Waits for a text, or for the page to come to rest. */
    wait: (until?: string) => act('wait', undefined, undefined, { until }),
    accept: (answer?: string) => act('accept', undefined, answer),
    dismiss: () => act('dismiss'),
    /** Fills a field, given by its ref or label, with the stored secret of that name. */
    fillSecret: async (field: TestTarget, name: string) =>
      (await callTool(context, 'browser_fill', { secrets: { [`${targetOf(field)}`]: name } })) as Receipt,

    assert,
    assertText: (text: string, options?: AssertOptions & Within) => assert({ ...options, kind: 'text', value: text }),
    assertUrl: (part: string, options?: AssertOptions) => assert({ ...options, kind: 'url', value: part }),
    assertVisible: (target: TestTarget, options?: AssertOptions) => assert({ ...options, kind: 'visible', target }),
    assertHidden: (target: TestTarget, options?: Omit<AssertOptions, 'not'>) =>
      assert({ ...options, kind: 'visible', target, not: true }),
    assertValue: (target: TestTarget, value: string | number | boolean, options?: AssertOptions) =>
      assert({ ...options, kind: 'value', target, value }),
    assertCount: (target: string, count: number, options?: AssertOptions) =>
      assert({ ...options, kind: 'count', target, value: count }),
    assertScreenshot: (name: string, options?: Within & Pick<AssertRequest, 'tolerance' | 'timeoutMs'>) =>
      assert({ ...options, kind: 'screenshot', value: name }),
  };
}

export type Driver = ReturnType<typeof driverOf>;
