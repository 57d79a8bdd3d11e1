import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Long enough to see that something else is under the pointer now. */
const SETTLE_MS = 700;

interface Props {
  /** It comes unasked, so appearing counts as a move. */
  sudden?: boolean;
  children: ComponentChildren;
}

/** Takes no click just after it has moved, since that click was aimed at what was there before. */
export function Steady({ sudden, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const top = useRef(sudden ? Number.NaN : undefined);
  const [movedAt, setMovedAt] = useState<number>();
  const measure = (): number | undefined => box.current?.getBoundingClientRect().top;

  useLayoutEffect(() => {
    const now = measure();
    if (top.current !== undefined && now !== top.current) setMovedAt(performance.now());
    top.current = now;
  });
  useLayoutEffect(() => {
    // The user's own scrolling is no surprise.
    const follow = (): unknown => (top.current = measure());
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  }, []);
  useEffect(() => {
    const timer = movedAt && setTimeout(() => setMovedAt(undefined), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [movedAt]);

  function hold(event: MouseEvent): void {
    // A click that a key made has no count, and needs no care: the focus never moves to a new card.
    if (!movedAt || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div ref={box} class={movedAt ? 'settling' : undefined} onClickCapture={hold}>
      {children}
    </div>
  );
}
