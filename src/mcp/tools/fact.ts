import type { ContentBlock } from "@modelcontextprotocol/server";
import { z } from "zod";
import { ClientName, FactId } from "../../facts/questions.js";
import { WholeFact } from "../../facts/schema.js";
import { answerFact, resolveCap } from "../../services/answers.js";
import type { Context } from "../../services/context.js";
import { readSurroundings } from "../../services/facts/surroundings.js";
import { defineTool } from "../define-tool.js";
import { formatDocumentUri, getMediaType } from "../resources/document.js";

const Surroundings = z.object({
  lines: z.array(z.number()).length(2),
  text: z.string(),
});

/** For the field's names and numbers, and the resource's address. */
const FRAME = 300;

/**
 * The first quote in its surroundings, in the room that the fact leaves, and the pictures that go with it. The text is
 * a field, since Codex passes on nothing else. Callers that aren't known agents also get it as a resource.
 */
async function gatherEvidence(context: Context, client: string, fact: WholeFact) {
  const [place] = fact.provenance;
  // Halved, because the text may be given twice, and grows when it is escaped.
  const room = (resolveCap(context) - JSON.stringify(fact).length - FRAME) / 2;
  const found = place && (await readSurroundings(context, client, place, room));
  if (!found) return {};

  const { document, excerpt, pictures } = found;
  const images = pictures.map(
    ({ base64, mediaType }): ContentBlock => ({ type: "image", data: base64, mimeType: mediaType }),
  );
  if (!excerpt) return { blocks: images };
  const { first, last, text } = excerpt;
  const uri = `${formatDocumentUri(found.client, document)}#L${first}-L${last}`;
  const resource: ContentBlock = { type: "resource", resource: { uri, mimeType: getMediaType(document), text } };
  const isKnownAgent = context.answerLimit !== undefined;
  return {
    fields: { surroundings: { lines: [first, last], text } },
    blocks: isKnownAgent ? images : [resource, ...images],
  };
}

export const factTool = defineTool({
  name: "fact",
  title: "Where a fact comes from",
  description:
    "Gives one fact whole, whatever its status, with the document, lines and exact words behind it, the text around them and any diagram there. " +
    "Call it to cite a rule, to read a detail that another answer shortened, or to weigh two facts that are flagged as conflicting.",
  input: z.object({
    client: ClientName,
    fact_id: FactId.describe("An `id` from `conventions`, `search` or `runbook`."),
  }),
  output: WholeFact.extend({ surroundings: Surroundings.optional().describe("The text around the first quote.") }),
  handler: answerFact,
  enrich: (context, { client }, fact) => gatherEvidence(context, client, fact),
});
