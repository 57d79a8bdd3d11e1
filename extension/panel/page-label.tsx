import type { VNode } from 'preact';
import { type PanelTab, plain } from '../../shared/panel.ts';

export const PageLabel = ({ tab }: { tab: PanelTab }): VNode => (
  <span class="page">
    <bdi>{plain(tab.title) || 'Untitled'}</bdi>
    <span class="hint">{URL.parse(tab.url)?.host || tab.url}</span>
  </span>
);
