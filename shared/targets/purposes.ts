export const PURPOSES = [
  'search',
  'sign-in',
  'sign-up',
  'sign-out',
  'next-page',
  'previous-page',
  'dismiss',
  'accept',
  'add-to-cart',
  'checkout',
  'delete',
  'menu',
  'submit',
  'password',
  'email',
  'username',
  'phone',
] as const;

export type Purpose = (typeof PURPOSES)[number];

export interface PurposeSigns {
  role: string;
  name: string;
  /** The values of its `type`, `autocomplete`, `rel` and `name` attributes, which hold in any language. */
  marks: string;
  /** It submits a form. */
  submits: boolean;
  /** What the form that it belongs to is for. */
  form?: 'search' | 'sign-in';
}

type Rules = Partial<Record<Purpose, { name: RegExp; marks?: RegExp }>>;

const FIELD_ROLES = new Set(['textbox', 'searchbox', 'combobox']);
const PRESSED_ROLES = new Set(['button', 'link', 'clickable', 'menuitem', 'tab']);

const FIELD_RULES: Rules = {
  password: { name: /\bpass(?:word|code|wort)\b|mot de passe|contraseña/i, marks: /password/i },
  search: { name: /\b(?:search|suchen?|recherche|buscar)/i, marks: /\b(?:search|q|query)\b/i },
  email: { name: /\be-?mail\b/i, marks: /email/i },
  username: { name: /\buser ?(?:name|id)\b|^login$/i, marks: /username/i },
  phone: { name: /\b(?:(?:tele)?phone|mobile)\b/i, marks: /\btel\b|phone/i },
};

/** Anchored, since a headline that merely holds "search" or "close" does neither. */
const PRESSED_RULES: Rules = {
  search: { name: /^(?:search|suchen?|rechercher|buscar)(?: \S+){0,2}$/i },
  'sign-in': { name: /^(?:(?:sign|log)[ -]?(?:in|on)\b|anmelden|se connecter|iniciar sesión)/i },
  'sign-up': { name: /^(?:sign[ -]?up\b|register$|create (?:an? |your )?(?:free )?account|join(?: now)?$)/i },
  'sign-out': { name: /^(?:(?:sign|log)[ -]?(?:out|off)\b|abmelden|se déconnecter|cerrar sesión)/i },
  'next-page': {
    name: /^(?:(?:go to )?next(?: page| results)?|older(?: posts)?|(?:load|show) more|weiter|suivant|siguiente)\W*$|^[›»→>]$/i,
    marks: /\bnext\b/,
  },
  'previous-page': {
    name: /^\W*(?:(?:go to )?prev(?:ious)?(?: page| results)?|newer(?: posts)?|zurück|précédent|anterior)$|^[‹«←<]$/i,
    marks: /\bprev\b/,
  },
  dismiss: {
    name: /^(?:close(?: (?:this |the )?(?:dialog|modal|banner|menu|window|pop-?up|panel|message|notification|ad))?|dismiss\b.*|cancel|no,? thanks|not now|maybe later|got it|skip|(?:reject|decline)(?: all)?(?: cookies)?|schließen|fermer|cerrar|[×✕✖x])$/i,
  },
  accept: { name: /^(?:(?:accept|allow)(?: all)?(?: cookies)?|(?:i )?(?:agree|accept)|ok(?:ay)?)$/i },
  'add-to-cart': { name: /^add\b.*\bto (?:cart|bag|basket)\b/i },
  checkout: { name: /^(?:(?:proceed|go|continue) to )?check ?out$|^(?:buy now|place (?:your )?order|pay(?: now)?)$/i },
  delete: { name: /^(?:delete|remove|trash|discard)\b/i },
  menu: { name: /^(?:(?:open|toggle|main|show) )*(?:menu|navigation|hamburger|bars)$/i },
  submit: { name: /^(?:submit|send|save|apply|confirm|continue)(?: \S+)?$/i },
};

const RULES = { field: Object.entries(FIELD_RULES), pressed: Object.entries(PRESSED_RULES) };

/** What a control is for, the most telling first. */
export function purposesOf({ role, name, marks, submits, form }: PurposeSigns): Purpose[] {
  const isField = FIELD_ROLES.has(role);
  if (!isField && !PRESSED_ROLES.has(role)) return [];
  const found: Purpose[] = RULES[isField ? 'field' : 'pressed']
    .filter(([, rule]) => rule.name.test(name) || rule.marks?.test(marks))
    .map(([purpose]) => purpose as Purpose);
  if (role === 'searchbox' || (isField && form === 'search')) found.unshift('search');
  // A form's other buttons, such as "Cancel" or "Sign up", are not what the form is for.
  if (submits && form && !found.some((purpose) => purpose !== 'submit')) found.unshift(form);
  if (submits && !found.includes('dismiss')) found.push('submit');
  return found.length > 1 ? [...new Set(found)] : found;
}
