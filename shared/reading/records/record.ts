/** One value of a record. */
export interface Cell {
  /** The same for cells at the same place in other records, on other pages too. */
  key: string;
  kind: 'text' | 'link' | 'image';
  /** What is shown, or the absolute address. */
  text: string;
  element: Element;
  /** The header above it, or the label before it. */
  label?: string;
  /** It lies outside the record, as the heading of its group does. */
  outer?: boolean;
}

export interface PageRecord {
  /** One element, or several siblings that follow each other. */
  parts: [Element, ...Element[]];
  cells: Cell[];
}

/** How to find the same records on another page of the site. */
export interface Recipe {
  /** Matches the tables, or the first element of each record. */
  selector: string;
  /** For a table, even when it has none. */
  headers?: string[];
  /** The most siblings that one record is spread over. */
  span?: number;
}

export interface RecordSet {
  recipe: Recipe;
  records: PageRecord[];
  /** The nearest element that holds them all. */
  container: Element;
  /** How much it looks like what the page is about; only its order among the page's sets has meaning. */
  score: number;
  /** The heading or caption above it. */
  title?: string;
}

export const STRUCK_KEY = ' struck';
