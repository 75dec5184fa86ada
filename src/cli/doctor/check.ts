import { AimError } from "../../common/errors.js";

/** The result of checking one step between an agent and its facts. A warning is not a failure. */
export interface Check {
  link: string;
  status: "ok" | "warning" | "failed";
  detail: string;
  /** How to fix it, when `detail` doesn't say. */
  mend?: string;
}

/** An error meant for users already says how to fix it. */
export function toFailedCheck(link: string, error: unknown, mend?: string): Check {
  if (!(error instanceof AimError)) throw error;
  return { link, status: "failed", detail: error.message, mend };
}
