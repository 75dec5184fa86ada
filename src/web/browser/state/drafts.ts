// What was typed into a form outlives the form, until it is saved or cancelled.
import { Observable, useObservable } from "./observable.js";

const drafts = new Observable(new Map<string, object>());

export const hasDraft = (name: string) => drafts.value.has(name);

export function dropDraft(name: string): void {
  if (drafts.value.delete(name)) drafts.set(drafts.value);
}

export const dropDrafts = () => drafts.set(new Map());

/** Only the fields that the person changed, and the way to change more. */
export function useDraft<T extends object>(name: string): [Partial<T>, (changes: Partial<T>) => void] {
  const change = (changes: Partial<T>) => drafts.set(drafts.value.set(name, { ...drafts.value.get(name), ...changes }));
  return [useObservable(drafts).get(name) ?? {}, change];
}

addEventListener("beforeunload", (event) => drafts.value.size > 0 && event.preventDefault());
