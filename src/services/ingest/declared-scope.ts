import { AimError, getErrorMessage } from "../../common/errors.js";
import type { Document } from "../../documents/model.js";
import { checkScope, exceedsGlobLimits } from "../../facts/glob.js";

/** Refuses a rule file whose globs pass the limits. Any other fault is a warning, since a wider scope hides no rule. */
export function withScopeChecked(document: Document): Document {
  const declared = document.agentRules?.scope ?? [];
  try {
    checkScope(declared);
    return document;
  } catch (error) {
    if (exceedsGlobLimits(declared)) throw new AimError("too_large", getErrorMessage(error));
    return {
      ...document,
      warnings: [...document.warnings, `its rules hold everywhere, since ${getErrorMessage(error)}`],
    };
  }
}
