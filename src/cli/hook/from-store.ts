import type { Settings } from "../../common/settings.js";
import { listClientCards } from "../../services/answers.js";
import { createLocalContext, openAim } from "../../services/context.js";
import type { RuleCopy } from "../../services/rule-copy.js";
import { copyRules } from "../../services/rules.js";
import { findOwner, type Wanted } from "./source.js";

/** It only reads, and the process ends right after, so there is nothing to close. */
export async function copyFromStore(settings: Settings, { client, remotes }: Wanted): Promise<RuleCopy> {
  const context = createLocalContext(await openAim(settings));
  return copyRules(context, client ?? findOwner(await listClientCards(context), remotes), remotes);
}
