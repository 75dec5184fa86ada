import { explain } from "../api/failure.js";
import { Observable } from "./observable.js";

export interface Notice {
  text: string;
  canUndo?: boolean;
}

/** The outcome of the last action. It fades. */
export const notice = new Observable<Notice | undefined>(undefined);

/** An error. It stays until dismissed, since the next notice would replace it before a fast typist saw it. */
export const alarm = new Observable<string | undefined>(undefined);

export const notify = (text: string, canUndo = false) => notice.set({ text, canUndo });

export const reportFailure = (error: unknown) => alarm.set(explain(error));
