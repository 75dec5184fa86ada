import { useLayoutEffect, useReducer } from "preact/hooks";

/** An observable value that components can subscribe to. */
export class Observable<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useObservable<T>(cell: Observable<T>): T {
  const [, render] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => cell.subscribe(render), [cell]);
  return cell.value;
}
