import type { ComponentChildren, VNode } from 'preact';
import { isWebUrl } from '../../../shared/urls.ts';

/** A link to any other kind of address is only its text. */
export function WebLink({ url, children }: { url: string; children: ComponentChildren }): VNode {
  const href = URL.parse(url)?.href ?? '';
  if (!isWebUrl(href)) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
