import type { Settings } from "../../common/settings.js";
import { clientCards } from "../../services/answers.js";
import { localContext, openAim } from "../../services/context.js";
import type { RuleCopy } from "../../services/rule-copy.js";
import { copyRules } from "../../services/rules.js";
import { findOwner, type Wanted } from "./source.js";

/** It only reads, and the process ends right after, so there is nothing to close. */
export async function copyFromStore(settings: Settings, { client, remotes }: Wanted): Promise<RuleCopy> {
  const context = localContext(await openAim(settings));
  return copyRules(context, client ?? findOwner(await clientCards(context), remotes), remotes);
}
