// Optimistic updates: this tab's changes to facts show at once, and are sent to the server in order.
import { api, type Fact } from "../api/operations.js";
import { Observable, useObservable } from "../state/observable.js";
import { refreshClientsSoon } from "../state/overview.js";

/** A change that takes longer than this is shown as not yet saved. */
const LATE_AFTER_MS = 1500;

/** Facts as this tab last changed or re-read them, over what the pages loaded. */
const changed = new Map<string, Fact>();
/** Maps `id version` to the version that this tab's own change produced. */
const ownSteps = new Map<string, number>();
/** By id, the last change that was asked for. An answer to an earlier one must not show over it. */
const lastChange = new Map<string, object>();

/** While `isLate` is set, the server is slow and new decisions are blocked. */
export const saveState = new Observable({ unsent: 0, isLate: false });
let queue: Promise<unknown> = Promise.resolve();

addEventListener("beforeunload", (event) => saveState.value.unsent > 0 && event.preventDefault());

export const parseClient = ({ id }: Pick<Fact, "id">) => id.slice(0, id.indexOf(":"));

export function getLatest(fact: Fact): Fact {
  const known = changed.get(fact.id);
  return known && known.version >= fact.version ? known : fact;
}

/** Rejecting a fact settles the conflicts that it was in. */
export const isRejected = (id: string) => changed.get(id)?.status === "rejected";

export function useLatest(): typeof getLatest {
  useObservable(saveState);
  return getLatest;
}

/** The version to send: the one that the person read, advanced by their own changes only. */
export function followVersion({ id, version }: Pick<Fact, "id" | "version">): number {
  const next = ownSteps.get(`${id} ${version}`);
  return next === undefined ? version : followVersion({ id, version: next });
}

/** Resolves once every change asked for so far has been answered. */
export const waitUntilSent = () => queue;

function show(facts: Fact[], more: number): void {
  for (const fact of facts) changed.set(fact.id, fact);
  saveState.set({ unsent: saveState.value.unsent + more, isLate: saveState.value.isLate && more >= 0 });
}

/** `others` are the ids of those among `saved` that someone else had changed. */
type Outcome = Fact[] | { saved: Fact[]; others: string[] };

/** Shows `expected` now, then what `send` answers. If that fails, the facts go back to `read`. */
export function change(read: Fact[], expected: Fact[], send: () => Promise<Outcome>): Promise<void> {
  const turn = {};
  const isLast = ({ id }: Fact) => lastChange.get(id) === turn;
  for (const { id } of read) lastChange.set(id, turn);
  show(expected, 1);

  const sent = queue.then(async () => {
    const versions = new Map(read.map((fact) => [fact.id, followVersion(fact)]));
    const timer = setTimeout(() => saveState.set({ ...saveState.value, isLate: true }), LATE_AFTER_MS);
    try {
      const outcome = await send();
      const { saved, others } = Array.isArray(outcome) ? { saved: outcome, others: [] as string[] } : outcome;
      for (const { id, version } of saved)
        if (version !== versions.get(id) && !others.includes(id)) ownSteps.set(`${id} ${versions.get(id)}`, version);
      show(saved.filter(isLast), -1);
    } catch (error) {
      show(read.filter(isLast), -1);
      throw error;
    } finally {
      clearTimeout(timer);
      refreshClientsSoon();
    }
  });
  queue = sent.catch(() => {});
  return sent;
}

/** After a refusal for an outdated version: the fact as it now is, and who made it so. */
export async function reread(fact: Fact): Promise<{ fact: Fact; actor: string }> {
  const name = { client: parseClient(fact), id: fact.id };
  const [fresh, { events }] = await Promise.all([api.showFact(name), api.factHistory(name)]);
  show([fresh], 0);
  return { fact: fresh, actor: events.at(-1)?.actor ?? "" };
}
