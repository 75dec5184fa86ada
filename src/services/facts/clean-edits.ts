import { omitUndefined, unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import type { Edits } from "../../facts/fields.js";
import { checkScope } from "../../facts/glob.js";
import type { FactType } from "../../facts/vocabulary.js";

/** What a person types gets the same guards as what a document says. */
export async function cleanEdits({ type, use, statement, detail, steps, scope, except, tags }: Edits): Promise<Edits> {
  const { sanitizeLine, sanitizeText } = await import("../safe-text.js");
  return omitUndefined({
    type,
    use,
    statement: statement && sanitizeLine(statement),
    detail: detail && sanitizeText(detail),
    steps: steps?.map(sanitizeText),
    scope: scope && checkScope(scope),
    except: except && checkExcept(except),
    tags: tags && unique(tags.map((tag) => sanitizeLine(tag).toLowerCase())),
  } satisfies Record<keyof Edits, unknown>);
}

export function checkSteps(type: FactType, steps: string[] | undefined): void {
  if (type !== "procedure" && steps?.length)
    throw new AimError("invalid", "Only a procedure has steps. Set its type to procedure.");
}

export function checkExcept(typed: string[]): string[] {
  const globs = checkScope(typed);
  if (typed.length === 0 || globs.length > 0) return globs;
  throw new AimError("invalid", "`except` would leave out every file. Reject the fact, or set its use to other.");
}
