import { escaped, table } from '../sites/page.ts';

/**
 * What works the widgets. A page reports each lasting change to the server as a key and a value, and an empty value
 * when it is as it was. Opening, closing and typing are no change.
 */
export const SCRIPT = `<script>
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const did = (fields) => fetch('/did', { method: 'POST', body: new URLSearchParams(fields) });
const say = (text) => { byId('status').textContent = text };
const reveal = (part, on) => part.showModal ? part[on ? 'showModal' : 'close']() : part.hidden = !on;
const values = (form) => Object.fromEntries(all('[name]', form).map(({ name }) => [name, new FormData(form).get(name)?.trim() ?? 'off']));
const first = new Map(all('form').map((form) => [form, values(form)]));
function run(control) {
  const { key, value, text, show, hide, ask } = control.dataset;
  if (ask && !confirm(ask)) return;
  for (const id of hide?.split(' ') ?? []) reveal(byId(id), false);
  if (show) reveal(byId(show), true);
  if (text) say(text);
  if (key) did({ [key]: value });
}
addEventListener('submit', (event) => {
  event.preventDefault();
  const form = event.target;
  did(Object.entries(values(form)).map(([name, value]) => [name, value === first.get(form)[name] ? '' : value || 'empty']));
  form.closest('dialog')?.close();
  run(form);
});
addEventListener('click', ({ target }) => {
  const control = target.closest('button, summary, [role]');
  if (!control) return;
  const { opens, flips, by, key } = control.dataset;
  const flip = (state) => { const on = control.getAttribute(state) !== 'true'; control.setAttribute(state, on); return on };
  const list = control.closest('[role=menu], [role=listbox]');
  if (list) { list.hidden = true; list.previousElementSibling.ariaExpanded = false }
  if (control.role === 'option') list.previousElementSibling.textContent = list.nextElementSibling.value = control.textContent;
  if (control.role === 'tab') for (const tab of control.parentNode.children) tab.ariaSelected = !(byId(tab.dataset.panel).hidden = tab !== control);
  if (opens) control.nextElementSibling.hidden = !flip('aria-expanded');
  if (flips) { const on = flip('aria-checked'); did({ [flips]: String(on) === control.dataset.was ? '' : on ? 'on' : 'off' }) }
  if (by) { const input = control.parentNode.querySelector('input'); input.value = Math.max(0, Number(input.value) + Number(by)) }
  run(control);
  if (key) control.disabled = true;
});
let dragged;
addEventListener('dragstart', ({ target }) => { dragged = target });
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', ({ target }) => {
  const zone = target.closest('[data-zone]')?.dataset.zone;
  if (!zone) return;
  target.closest('[data-zone]').append(dragged);
  did({ [dragged.textContent]: zone === dragged.dataset.home ? '' : zone });
});
</script>
<style>[role=switch]::after{content:' ○'}[role=switch][aria-checked=true]::after{content:' ●'}[role=option]{cursor:pointer}
[data-zone]{display:inline-block;vertical-align:top;width:200px;min-height:200px;margin:6px;background:#eef1f4}
[draggable]{margin:6px;padding:6px;background:#fff;cursor:grab}</style>`;

interface Effect {
  /** The change, as `key=value`. */
  does?: string;
  /** What the page says then. */
  text?: string;
  /** Ids. */
  show?: string;
  hide?: string;
  /** A question for the browser's own dialog. */
  ask?: string;
}

function attributes({ does, ...rest }: Effect): string {
  const [key, value] = does?.split('=') ?? [];
  return Object.entries({ key, value, ...rest })
    .flatMap(([name, text]) => (text ? `data-${name}="${escaped(text)}"` : []))
    .join(' ');
}

export const button = (label: string, effect: Effect, more = ''): string =>
  `<button type="button" ${attributes(effect)} ${more}>${label}</button> `;
export const does = (label: string, change: string, text: string): string => button(label, { does: change, text });
/** A control that no task wants. */
export const wrong = (label: string, text = 'Done.'): string => does(label, `pressed=${label}`, text);
export const part = (id: string, body: string, hidden = true): string =>
  `<div id="${id}" ${hidden ? 'hidden' : ''}>${body}</div>`;
export const dialog = (id: string, title: string, body: string): string =>
  `<dialog id="${id}" aria-label="${title}"><h2>${title}</h2>${body}</dialog>`;
export const fold = (title: string, body: string): string => `<details><summary>${title}</summary>${body}</details>`;

/** Reports the fields that differ from how they began. */
export const saving = (body: string, label: string, effect: Effect, beside = wrong('Cancel', 'Cancelled.')): string =>
  `<form ${attributes(effect)}>${body}${beside}<button>${label}</button></form>`;

/** Like `saving`, but the form then gives way to a button that takes it back. */
export const sending = (body: string, label: string, text: string, undo: string): string =>
  part('form', saving(body, label, { does: 'sent=yes', text, hide: 'form', show: 'after' }, ''), false) +
  part('after', wrong(undo));

/** One form in steps; the last step's button sends it. */
export function wizard(steps: string[], label: string, text: string): string {
  const move = (name: string, from: number, to: number): string =>
    button(name, { hide: `step${from}`, show: `step${to}` });
  const parts = steps.map((body, at) => {
    const onward = at < steps.length - 1 ? move('Continue', at, at + 1) : `<button>${label}</button>`;
    return part(
      `step${at}`,
      `<h2>Step ${at + 1} of ${steps.length}</h2>${body}${at ? move('Back', at, at - 1) : ''}${onward}`,
      at > 0,
    );
  });
  return `<form id="steps" ${attributes({ does: 'sent=yes', text, hide: 'steps' })}>${parts.join('')}</form>`;
}

/** Acts at once, and reports under its label. */
export const toggle = (label: string, on = false): string =>
  `<p><button type="button" role="switch" aria-checked="${on}" data-was="${on}" data-flips="${label}">${label}</button></p>`;

export const tabs = (panels: Record<string, string>): string =>
  `<div role="tablist">${Object.keys(panels)
    .map(
      (name, at) => `<button type="button" role="tab" aria-selected="${!at}" data-panel="panel${at}">${name}</button>`,
    )
    .join(' ')}</div>
  ${Object.values(panels)
    .map((body, at) => part(`panel${at}`, body, at > 0))
    .join('')}`;

export const menu = (label: string, items: Record<string, Effect>): string =>
  `<button type="button" aria-haspopup="menu" aria-expanded="false" data-opens="1">${label}</button><div role="menu" hidden>${Object.entries(
    items,
  )
    .map(([name, effect]) => button(name, effect, 'role="menuitem"'))
    .join('')}</div>`;

/** A dropdown that is no `<select>`. */
export const picker = (label: string, name: string, options: string[]): string =>
  `<div><span id="of-${name}">${label}</span> <button type="button" role="combobox" aria-labelledby="of-${name}" aria-expanded="false" data-opens="1">${options[0]}</button><ul role="listbox" hidden>${options.map((option) => `<li role="option">${option}</li>`).join('')}</ul><input type="hidden" name="${name}" value="${options[0]}"></div>`;

export const stepper = (label: string, name: string, value: number): string =>
  `<p>${label} <button type="button" data-by="-1" aria-label="Decrease ${label}">−</button> <input name="${name}" aria-label="${label}" value="${value}" size="2" readonly> <button type="button" data-by="1" aria-label="Increase ${label}">+</button></p>`;

/** Every row has the same buttons, given with what the page says of each. One reports `first cell=label`. */
export function rows(head: string, lines: string[], actions: Record<string, string>): string {
  const buttons = (name: string): string =>
    Object.entries(actions)
      .map(([label, said]) => does(label, `${name}=${label}`, `${name} ${said}.`))
      .join('');
  return table(`${head}|`, ...lines.map((line) => `${line}|${buttons(line.split('|')[0])}`));
}

/** Cards to drag between columns. One reports `card=column`. */
export const board = (columns: Record<string, string[]>): string =>
  Object.entries(columns)
    .map(
      ([name, cards]) =>
        `<section aria-label="${name}" data-zone="${name}"><h2>${name}</h2>${cards.map((card) => `<div draggable="true" data-home="${name}">${card}</div>`).join('')}</section>`,
    )
    .join('');

/** A long text that enables the control with the id `gated` once it has been scrolled to its end. */
export const scroller = (label: string, sentence: string): string =>
  `<div role="region" aria-label="${label}" tabindex="0" style="height:140px;overflow:auto;border:1px solid" onscroll="if (scrollTop + clientHeight > scrollHeight - 5) gated.disabled = false">${Array.from({ length: 14 }, (_, at) => `<p>${at + 1}. ${sentence}</p>`).join('')}</div>`;
