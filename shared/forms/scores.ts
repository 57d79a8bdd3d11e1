/** What each piece of evidence adds to a meaning of a field. The meaning with the highest sum wins. */
export const SCORES = {
  autocomplete: 100,
  label: 60,
  /** A label with words besides that are not understood. */
  looseLabel: 36,
  /** A list of countries, months or calling codes. */
  options: 45,
  placeholder: 40,
  /** `type` is email, password or url. */
  type: 35,
  /** The `name` and the `id`, each. */
  attribute: 22,
  /** The label of the row, for a field that has none of its own. */
  group: 30,
  /** What a label says in brackets, a description, or a unit. */
  hint: 20,
  /** A placeholder that is an example, such as an e-mail address. */
  example: 20,
  /** Pages use `type=tel` for any digits. */
  telType: 12,
  /** What is told only by the fields around it. */
  position: 20,
  /** A field with less has no meaning. */
  least: 20,
  /** Of two fields that want one value, one wins if it has a label's worth of evidence and the other this much less. */
  lead: 38,
} as const;
