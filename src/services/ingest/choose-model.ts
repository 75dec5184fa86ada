import { AimError } from "../../common/errors.js";
import type { ExtractorName } from "../../facts/vocabulary.js";
import type { Client } from "../../store/clients.js";
import type { Context } from "../context.js";
import type { ModelCurator } from "../curation/model-curator.js";

interface Choice {
  source: string;
  asked?: ExtractorName;
  remembered?: string;
  isDryRun: boolean;
}

/** The extractor that the source is to remember, and the model that curates it after the rules, if one does. */
export async function chooseModel(
  context: Context,
  client: Client,
  choice: Choice,
): Promise<{ extractor: ExtractorName; curator?: ModelCurator; warning?: string }> {
  if ((choice.asked ?? choice.remembered) !== "model") return { extractor: "rules" };
  const { ModelCurator } = await import("../curation/model-curator.js");
  try {
    const curator = new ModelCurator(context, client, choice.source, choice);
    return { extractor: "model", curator, warning: curator.warning };
  } catch (error) {
    if (choice.asked || !(error instanceof AimError)) throw error;
    // The model was not requested for this run, so the ingest goes on without it instead of leaving old rules in
    // service.
    return { extractor: "model", warning: `Read by rules alone this time. ${error.message}` };
  }
}
