import { AimError } from "../../common/errors.js";
import { EXTRACTOR_VERSION, extractPassages } from "../../extraction/extract.js";
import type { ExtractorName } from "../../facts/vocabulary.js";
import type { Client } from "../../store/clients.js";
import type { Context } from "../context.js";
import type { Extractor } from "./extractor.js";

const ruleExtractor: Extractor = {
  name: "rules",
  version: String(EXTRACTOR_VERSION),
  documentsAtOnce: 1,
  extract: async (document, kind) => ({ passages: extractPassages(document, kind), failures: [] }),
};

interface Choice {
  asked?: ExtractorName;
  remembered?: string;
  isDryRun: boolean;
}

export async function chooseExtractor(context: Context, client: Client, choice: Choice): Promise<Extractor> {
  if ((choice.asked ?? choice.remembered) !== "model") return ruleExtractor;
  const { modelExtractor } = await import("./model-extractor.js");
  try {
    return modelExtractor(context, client, choice.isDryRun);
  } catch (error) {
    if (choice.asked || !(error instanceof AimError)) throw error;
    // Nobody asked for the model this time, and a source that stopped following its documents would serve old rules.
    return { ...ruleExtractor, name: "model", warning: `Read by rules alone this time. ${error.message}` };
  }
}
