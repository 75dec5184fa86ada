import { useLayoutEffect, useReducer } from "preact/hooks";

/** An observable value that components can subscribe to. */
export class Cell<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  follow(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, render] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => cell.follow(render), [cell]);
  return cell.value;
}
