import type { Link, LinkKind } from '../link/link.ts';

export function watchFaults(_ready: Promise<Link>, _kind: LinkKind['kind']): void {}
