/** Tells the test what the widget's own model now holds, apart from anything that the page shows. */
export const report = (value: unknown) => navigator.sendBeacon('/api/report', JSON.stringify(value));

export const place = (html = '<div></div>') => {
  document.body.insertAdjacentHTML('beforeend', html);
  return document.body.lastElementChild as HTMLElement;
};
