import { useEffect, useRef, useState } from 'preact/hooks';
import { type Failure, toFailure } from '../../shared/failure.ts';

export interface Task<Value> {
  busy: boolean;
  value?: Value;
  error?: Failure;
  /** Only the latest work counts. The last value stays meanwhile. */
  run(work: () => Promise<Value>): Promise<void>;
}

export function useTask<Value>(): Task<Value> {
  const [state, setState] = useState<Omit<Task<Value>, 'run'>>({ busy: false });
  const latest = useRef(0);
  async function run(work: () => Promise<Value>): Promise<void> {
    const turn = ++latest.current;
    setState(({ value }) => ({ busy: true, value }));
    const outcome = await work().then(
      (value) => ({ value }),
      (error) => ({ error: toFailure(error) }),
    );
    if (turn === latest.current) setState({ busy: false, ...outcome });
  }
  return { ...state, run };
}

/** Loads at once, and again whenever one of `causes` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, causes: unknown[]): Task<Value> & { reload(): void } {
  const task = useTask<Value>();
  const reload = (): void => void task.run(load);
  useEffect(reload, causes);
  return { ...task, reload };
}
