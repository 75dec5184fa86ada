import type { Problem } from "../../../api/problem.js";
import { rewordServerText } from "../../texts/server-texts.js";
import { language, t } from "../texts.js";

/** A refusal by the server, or `offline` when nothing answered. */
export class Failure extends Error {
  readonly code: string;

  constructor({ code, detail }: Pick<Problem, "code" | "detail">) {
    super(detail);
    this.code = code;
  }
}

export const hasCode = (error: unknown, code: string) => error instanceof Failure && error.code === code;

/** In the page's language where the code or the sentence is known. Otherwise the server's own words name the cause. */
export function explain(error: unknown): string {
  if (!(error instanceof Failure)) return error instanceof Error ? error.message : String(error);
  const known: Record<string, string | undefined> = t.failures;
  const worded = rewordServerText(error.message, language);
  const isForeign = worded.language !== language && error.code !== "proxy";
  return known[error.code] ?? (isForeign ? t.common.refused(worded.text) : worded.text);
}

export const offline = () => new Failure({ code: "offline", detail: "" });

/** A proxy in front of the server answers with a page of its own, not with a problem. */
export function parseFailure(status: number, body: string): Failure {
  try {
    const { code, detail } = JSON.parse(body);
    if (typeof code === "string") return new Failure({ code, detail });
  } catch {}
  return new Failure({ code: "proxy", detail: t.common.proxyRefused(status) });
}
