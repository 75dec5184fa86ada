import { AimError } from "../../common/errors.js";

/** One link between an agent and its facts. A warning doesn't break the chain. */
export interface Check {
  link: string;
  status: "ok" | "warning" | "failed";
  detail: string;
  /** How to mend it, when `detail` doesn't say. */
  mend?: string;
}

/** An error meant for users already has its way out. */
export function toFailedCheck(link: string, error: unknown, mend?: string): Check {
  if (!(error instanceof AimError)) throw error;
  return { link, status: "failed", detail: error.message, mend };
}
