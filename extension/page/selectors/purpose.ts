import { type Purpose, type PurposeSigns, purposesOf } from '../../../shared/targets/purposes.ts';
import type { ControlPiece } from '../observe/pieces.ts';

const MARKS = ['type', 'autocomplete', 'rel', 'name'];

const kinds = new WeakMap<Element, { size: number; kind: PurposeSigns['form'] }>();

function readKind(form: HTMLFormElement): PurposeSigns['form'] {
  const passwords = form.querySelectorAll('input[type=password]');
  const fields = form.querySelectorAll('textarea, select, input:not([type=hidden], [type=checkbox], [type=submit])');
  if (passwords.length === 1 && fields.length <= 2 && !passwords[0]?.matches('[autocomplete=new-password]'))
    return 'sign-in';
  const searches = form.closest('search, [role=search]') ?? form.querySelector('[type=search], input[name=q]');
  return searches && fields.length <= 2 ? 'search' : undefined;
}

/** A form round a long table is read once, and again only when it has gained or lost a field. */
function kindOf(form: HTMLFormElement): PurposeSigns['form'] {
  const size = form.length;
  if (kinds.get(form)?.size !== size) kinds.set(form, { size, kind: readKind(form) });
  return kinds.get(form)?.kind;
}

export function purposesOfControl({ element, role, name }: ControlPiece): Purpose[] {
  const { form, type } = element as HTMLInputElement;
  const owner = form instanceof HTMLFormElement ? form : undefined;
  return purposesOf({
    role,
    name,
    marks: MARKS.map((mark) => element.getAttribute(mark) ?? '').join(' '),
    submits: owner !== undefined && (type === 'submit' || type === 'image'),
    form: owner && kindOf(owner),
  });
}
