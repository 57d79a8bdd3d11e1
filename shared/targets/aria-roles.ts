import { wordSet } from '../collections.ts';

const ROLES = wordSet(
  `alert alertdialog article banner blockquote button caption cell checkbox columnheader combobox complementary
  contentinfo definition dialog feed figure form grid gridcell group heading img link list listbox listitem log main
  menu menubar menuitem menuitemcheckbox menuitemradio meter navigation note option paragraph progressbar radio
  radiogroup region row rowgroup rowheader search searchbox separator slider spinbutton status switch tab table tablist
  tabpanel term textbox timer toolbar tooltip tree treegrid treeitem`,
);

/** Whether a word is one of the ARIA roles that elements are sought by. */
export const isRole = (word: string): boolean => ROLES.has(word);
