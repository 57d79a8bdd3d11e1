export type Fields = Record<string, string>;

/** All that the sites remember. A *place* is a host's first label and a path, such as `news/world`. */
export interface SiteState {
  /** Every place that exists. */
  places: Set<string>;
  visited: string[];
  /** What was posted, in order. */
  sent: { place: string; fields: Fields }[];
  signedIn: boolean;
  cart: string[];
  orders: string[][];
}

export interface Page {
  place: string;
  title: string;
  /** `fields` are those of the query or of the posted form. `PORT` in the result stands for the port. */
  html(fields: Fields, state: SiteState, posted: boolean): string;
  /** What the search engine knows of it. Without this it is not found. */
  indexed?: string;
}

export interface Item {
  title: string;
  place: string;
}

type Body = string | Page['html'];

export const addressOf = (place: string): string => `http://${place.replace('/', '.localhost:PORT/')}`;

export function placeOf(url: string): string {
  const { hostname, pathname } = new URL(url);
  return hostname.replace(/\.localhost$/, '') + pathname;
}

export const slug = (title: string): string => title.toLowerCase().replace(/\W+/g, '-');
export const link = ({ title, place }: Item): string => `<a href="${addressOf(place)}">${title}</a>`;
export const list = (items: string[]): string => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
export const paragraphs = (...texts: string[]): string => texts.map((text) => `<p>${text}</p>`).join('');
export const aside = (heading: string, items: string[]): string => `<aside><h2>${heading}</h2>${list(items)}</aside>`;
export const escaped = (text = ''): string => text.replace(/[<&"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Each row is its cells between bars; the first holds the headings. */
export function table(...rows: string[]): string {
  const cells = (row: string, tag: string): string =>
    row
      .split('|')
      .map((cell) => `<${tag}>${cell}</${tag}>`)
      .join('');
  return `<table>${rows.map((row, at) => `<tr>${cells(row, at ? 'td' : 'th')}</tr>`).join('')}</table>`;
}

export const terms = (pairs: Fields): string =>
  `<dl>${Object.entries(pairs)
    .map(([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`)
    .join('')}</dl>`;

export const field = (label: string, name: string, more = ''): string =>
  `<p><label>${label} <input name="${name}" ${more}></label></p>`;
export const area = (label: string, name: string): string =>
  `<p><label>${label} <textarea name="${name}"></textarea></label></p>`;
export const box = (label: string, name: string, on = false): string =>
  `<p><label><input type="checkbox" name="${name}" ${on ? 'checked' : ''}> ${label}</label></p>`;
export const dropdown = (label: string, name: string, options: string[], chosen?: string): string =>
  `<p><label>${label} <select name="${name}">${options.map((option) => `<option ${option === chosen ? 'selected' : ''}>${option}</option>`).join('')}</select></label></p>`;
/** The first is chosen. */
export const radios = (legend: string, name: string, options: string[]): string =>
  `<fieldset><legend>${legend}</legend>${options.map((option, at) => `<label><input type="radio" name="${name}" value="${option}" ${at ? '' : 'checked'}> ${option}</label> `).join('')}</fieldset>`;
export const form = (action: string, body: string, button: string): string =>
  `<form method="post" action="${action}">${body}<button>${button}</button></form>`;

export const STYLE = `<style>body{font:16px/1.5 sans-serif;margin:0}header,footer{background:#eef1f4;padding:12px 24px}
nav a,footer a{margin-right:16px}main{max-width:760px;padding:8px 24px}aside{border-top:1px solid #ccc;margin:24px}
td,th{border:1px solid #ccc;padding:4px 10px}table{border-collapse:collapse}dt{font-weight:bold}.card{min-height:190px}</style>`;

interface Look {
  /** The menu's labels and paths. A path with no page of its own gets a short one. */
  menu: Fields;
  lang?: string;
  /** More for the header, such as a search box. */
  header?: string;
  legal?: string[];
}

/** A site with a header, a menu and a footer. A page whose body is a function is not indexed. */
export function site(host: string, brand: string, look: Look) {
  const { menu, lang = 'en', header = '', legal = ['Privacy', 'Terms of use', 'Accessibility'] } = look;
  const small = Object.fromEntries(legal.map((label, at) => [label, `/legal/${at + 1}`]));
  const links = (paths: Fields): string =>
    Object.entries(paths)
      .map(([label, path]) => `<a href="${path}">${label}</a>`)
      .join(' ');
  const pages = new Map<string, Page>();

  function add(path: string, title: string, body: Body, beside = ''): Item {
    const html: Page['html'] = (...request) =>
      `<!doctype html><html lang="${lang}"><title>${title} | ${brand}</title>${STYLE}
      <header><a href="/"><b>${brand}</b></a><nav>${links(menu)}</nav>${header}</header>
      <main><h1>${title}</h1>${typeof body === 'string' ? body : body(...request)}</main>${beside}
      <footer>${links(small)}<p>© 2026 ${brand}</p></footer>`;
    const indexed = typeof body === 'string' ? body : undefined;
    pages.set(path, { place: host + path, title: `${title} | ${brand}`, html, indexed });
    return { title, place: host + path };
  }

  for (const [label, path] of Object.entries({ [brand]: '/', ...menu, ...small }))
    add(path, label, () => list([links(menu)]));
  return { add, pages };
}
