import { hasCode } from "../api/failure.js";
import { t } from "../texts.js";
import { alarm, notice, notify, reportFailure } from "./notices.js";
import { Observable } from "./observable.js";

export interface Step {
  /** What was done. */
  text: string;
  /** Undoes it, or rejects and changes nothing. */
  revert(): Promise<void>;
}

/** The latest step is last. A step stays until the server has undone it. */
export const undoable = new Observable<Step[]>([]);
const underWay = new Set<Step>();

/** What the pages hold is out of date: for these facts, or with no `ids`, for any. */
export const outdated = new Observable<{ count: number; ids?: string[] }>({ count: 0 });

export const markOutdated = (ids?: string[]) => outdated.set({ count: outdated.value.count + 1, ids });

export function remember(text: string, revert: Step["revert"]): Step {
  const step = { text, revert };
  undoable.set([...undoable.value, step]);
  notify(text, true);
  return step;
}

export const forget = (step?: Step) => undoable.set(undoable.value.filter((each) => each !== step));

export async function undo(): Promise<void> {
  const step = undoable.value.findLast((each) => !underWay.has(each));
  if (!step) return notify(t.review.nothingToUndo);
  underWay.add(step);
  alarm.set(undefined);
  try {
    await step.revert();
    forget(step);
    notify(t.review.undone(step.text));
  } catch (error) {
    if (hasCode(error, "not_found")) forget(step);
    notice.set(undefined);
    reportFailure(error);
  } finally {
    underWay.delete(step);
  }
}
