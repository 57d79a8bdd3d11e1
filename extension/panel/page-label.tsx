import type { VNode } from 'preact';
import { type PanelTab, plain } from '../../shared/panel.ts';

const hostOf = (url: string): string => (URL.canParse(url) && new URL(url).host) || url;

export const PageLabel = ({ tab }: { tab: PanelTab }): VNode => (
  <span class="page">
    <bdi>{plain(tab.title) || 'Untitled'}</bdi>
    <span class="hint">{hostOf(tab.url)}</span>
  </span>
);
