import { wordSet } from '../collections.ts';

const FIELDS = 'textbox searchbox combobox spinbutton date time datetime month week file color slider';

/** The roles that people and models may mean by a word. */
const MEANINGS = new Map(
  Object.entries({
    button: 'button clickable',
    icon: 'button clickable link',
    link: 'link',
    field: FIELDS,
    input: `${FIELDS} checkbox radio`,
    box: 'textbox searchbox combobox spinbutton checkbox',
    textbox: 'textbox searchbox',
    textarea: 'textbox',
    searchbox: 'searchbox',
    combobox: 'combobox',
    dropdown: 'combobox listbox',
    select: 'combobox listbox',
    picker: 'combobox listbox date time datetime month week color file',
    checkbox: 'checkbox switch menuitemcheckbox',
    toggle: 'switch checkbox',
    switch: 'switch checkbox',
    radio: 'radio menuitemradio',
    option: 'option radio menuitem',
    slider: 'slider',
    tab: 'tab',
  }).map(([word, roles]) => [word, wordSet(roles)]),
);

export const isRoleWord = (word: string): boolean => MEANINGS.has(word);

export const mayMean = (word: string, role: string): boolean => word === role || MEANINGS.get(word)?.has(role) === true;
