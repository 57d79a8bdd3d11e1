/** Copies what a page says about itself: its title, author and date. */
export function copyHead(into: Document): void {
  into.title = document.title;
  for (const meta of document.querySelectorAll('meta[content]:not([http-equiv])'))
    into.head.append(into.importNode(meta));
  for (const script of document.querySelectorAll('script[type="application/ld+json"]')) {
    const data = into.head.appendChild(into.importNode(script));
    // Defuddle would take an article's text from here, though nobody sees it.
    data.append((script.textContent ?? '').replace(/"(?:articleBody|text)"(?=\s*:)/g, '"unseen"'));
  }
}
