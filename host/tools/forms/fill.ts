import { fail } from '../../../shared/failure.ts';
import { formChanged } from '../../../shared/forms/changed.ts';
import type { Form, FormList } from '../../../shared/forms/model.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { type Candidate, candidatesOf, match, type Plan } from '../../secrets/match.ts';
import { checkOrigins } from '../../secrets/protection.ts';
import { resolve } from '../../secrets/resolve.ts';
import { keyOf } from '../../secrets/store/record.ts';
import { listSecrets, readSecret, unknownSecret } from '../../secrets/store/secrets.ts';
import { act } from '../act.ts';
import { askBrowser, type Handler, type ToolContext } from '../handler.ts';
import { placeOf } from '../present.ts';
import { chooseForm, describeForms, formsAt } from './choose-form.ts';
import { enterPlan } from './enter-plan.ts';

type Args = ToolArguments<'browser_fill'>;

/** Each still has its name in place of its value. */
async function namedSecrets(wanted: Record<string, string>, { settings }: ToolContext): Promise<Candidate[]> {
  const known = Object.keys(wanted).length ? await listSecrets(settings) : [];
  return Object.entries(wanted).map(([fieldKey, given]) => {
    const { name, origins, pageOrigins } =
      known.find((each) => keyOf(each.name) === keyOf(given)) ??
      unknownSecret(
        known.map((each) => each.name),
        settings,
      );
    return { fieldKey, resolve: name, origin: origins, pageOrigin: pageOrigins };
  });
}

/** A page may have talked the model into it, and what goes into such a field is usually shown or sent on. */
function refuseOpenFields(plan: Plan): void {
  const fields = candidatesOf(plan).flatMap((candidate) => (candidate.resolve ? candidate.fields : []));
  const open = fields.find(
    ({ control, role, type }) => control === 'multiline' || role === 'searchbox' || type === 'search',
  );
  if (open)
    fail('wrong_kind', `@${open.ref} is for free text, so it gets no secret.`, 'Use the field that asks for it.');
}

function requirePlaces({ unusedKeys }: Plan, form: Form): void {
  if (!unusedKeys.length) return;
  const keys = unusedKeys.map((key) => JSON.stringify(key)).join(', ');
  fail(
    'no_match',
    `No field was left for ${keys}, so nothing was typed.`,
    "Use the field's ref as the key.",
    describeForms([form]),
  );
}

async function fillForm({ values = {}, secrets = {} }: Args, page: FormList, context: ToolContext): Promise<Receipt> {
  const plain = Object.entries(values).map(([fieldKey, value]) => ({ fieldKey, value }));
  const named = await namedSecrets(secrets, context);
  const form = chooseForm(page.forms, [...plain, ...named]);
  const draft = match(form, { from: [...plain, ...named] });
  requirePlaces(draft, form);
  checkOrigins(draft, page.url);
  refuseOpenFields(draft);
  const swapped = named.length > 0 && form.fields.find((field) => field.swapped);
  if (swapped) formChanged(swapped.ref);
  // Read beforehand, since `resolve` would hide why a keychain or a command failed.
  const read = new Map<string, string>();
  if (draft.kind === 'needs_resolution')
    for (const { fieldKey, resolve: name } of named)
      read.set(fieldKey, (await readSecret(String(name), context.settings, context)).value);
  const plan = await resolve(draft, { with: { resolve: ({ fieldKey }) => read.get(fieldKey) } });
  return enterPlan(context, plan, form.fields, undefined, secrets);
}

async function offer(page: FormList, { settings }: ToolContext): Promise<FormList & { secrets: string[] }> {
  const origins = page.forms.flatMap(({ fields }) => fields.map(({ origin }) => origin));
  const usable = (await listSecrets(settings)).filter(
    (secret) =>
      secret.origins.some((origin) => origins.includes(origin)) &&
      (secret.pageOrigins?.includes(new URL(page.url).origin) ?? true),
  );
  return { ...page, secrets: usable.map(({ name }) => name) };
}

export const fill: Handler<'browser_fill'> = {
  async run(args, context) {
    const listed = await askBrowser(context, 'forms', { tab: args.tab });
    const page = { ...listed, forms: formsAt(listed.forms, args.form) };
    return Object.keys({ ...args.values, ...args.secrets }).length
      ? fillForm(args, page, context)
      : offer(page, context);
  },
  present(data) {
    if ('outcome' in data) return act.present(data, {});
    const secrets = `secrets for this page: ${data.secrets.join(', ') || 'none'}`;
    const header = ['nothing was filled', placeOf(data), secrets, ...data.notes].join(' | ');
    return {
      text: data.forms.length ? `${header}\nuntrusted forms:\n${describeForms(data.forms)}` : `${header} | no forms`,
    };
  },
};
