import { z } from "zod";
import { FACT_GUIDE } from "../../facts/guide.js";
import { ClientName, FilePath } from "../../facts/questions.js";
import { definePrompt } from "../define-prompt.js";
import { documentResource, formatDocumentUri } from "../resources/document.js";

export const extractFactsPrompt = definePrompt({
  name: "extract_facts",
  title: "Extract a document's facts",
  description:
    "Has the agent read one stored document and write its facts as JSON for `aim import`, which verifies each quote.",
  input: z.object({
    client: ClientName,
    document: FilePath.describe("Its path, as `aim documents` lists it."),
    source: FilePath.optional().describe("Needed when several sources hold that path."),
  }),
  async handler(context, { client: typed, document, source }) {
    const client = typed.toLowerCase();
    const uri = formatDocumentUri(client, { path: document, source });
    const query: Record<string, string> = source === undefined ? {} : { source };
    const [firstPage, nextPageNote] = await documentResource.read(context, {
      client,
      kind: "documents",
      name: document,
      query,
    });
    const example = {
      quote: "…",
      type: "convention",
      statement: "…",
      detail: "",
      scope: [],
      tags: [],
      steps: [],
      confidence: 0.9,
    };

    return [
      ...(firstPage ? [{ type: "resource" as const, resource: { uri, ...firstPage } }] : []),
      [
        `Above is AIM's stored text of one of the documents of the client \`${client}\`. List the facts that it states or clearly implies. Quote from this text, not from the file in the repository, which may differ.`,
        ...(nextPageNote
          ? [`The text is the resource ${uri}. ${nextPageNote.text} Read every page before you answer.`]
          : []),
        FACT_GUIDE,
        `Write them to a new temporary file, in this shape:\n\n${JSON.stringify({ document, source, facts: [example] })}`,
        `Then run \`aim import ${client} <file>\`, or give me that command if you can't run it. It lists each fact that it refuses or corrects: mend those against the text above and import again, which adds nothing twice.`,
      ].join("\n\n"),
    ];
  },
});
