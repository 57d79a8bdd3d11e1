import type { Link, LinkKind } from '../link/link.ts';

export function startSharing(_ready: Promise<Link>, _kind: LinkKind['kind']): void {}
