import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';

/** Text that outlasts the popup, which shuts at any click outside it. It stays in memory until the browser closes. */
export function useDraft(name: string): [string, (text: string) => void] {
  const key = `draft ${name}`;
  const [text, setText] = useState<string>();
  useLayoutEffect(() => {
    void browser.storage.session.get(key).then((kept) => setText((typed) => typed ?? (kept[key] as string)));
  }, [key]);
  function change(typed: string): void {
    setText(typed);
    void browser.storage.session.set({ [key]: typed });
  }
  return [text ?? '', change];
}
