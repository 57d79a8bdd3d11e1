import type { Link, LinkKind } from '../link/link.ts';

export function startOversight(_ready: Promise<Link>, _kind: LinkKind['kind']): void {}
