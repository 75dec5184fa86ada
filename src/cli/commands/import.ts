import type { Command } from "commander";
import { z } from "zod";
import { importFacts } from "../../api/operations/import.js";
import { AimError, getErrorMessage } from "../../common/errors.js";
import { call } from "../backend/open.js";
import { JSON_OPTION, joinLines, show } from "../output.js";
import { readInputFile } from "../read-input-file.js";

const SHAPE = 'write it as {"document": "<path>", "facts": [{"type", "statement", "quote"}, …]}';

const FactsFile = z.preprocess(
  (json) => (Array.isArray(json) ? { facts: json } : json),
  z.object({ document: z.string().nullish(), source: z.string().nullish(), facts: z.array(z.unknown()) }),
);

async function readFactsFile(file: string) {
  const text = (await readInputFile(file, "import one document's facts at a time")).trim();
  // An agent's answer is often pasted with the fence around it.
  const unfenced = text.startsWith("```") && text.endsWith("```") ? text.slice(text.indexOf("\n"), -3) : text;
  try {
    return FactsFile.parse(JSON.parse(unfenced));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `is not JSON (${getErrorMessage(error)})` : "holds no list of facts";
    throw new AimError("unreadable", `${file} ${cause}; ${SHAPE}.`);
  }
}

function importSummary({ added, changed, unchanged, corrected, refused }: z.output<typeof importFacts.output>): string {
  const about = ({ position, quote }: { position: number; quote: string }) =>
    `fact ${position}${quote && ` ("${quote}")`}`;
  return joinLines(
    `Facts: ${added} added, ${changed} changed, ${unchanged} unchanged, ${refused.length} refused`,
    ...refused.map((fact) => `  refused ${about(fact)}: ${fact.reason}`),
    ...corrected.map((fact) => `  corrected ${about(fact)}: ${fact.corrections.join("; ")}`),
  );
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .summary("take in facts that your own agent read from a stored document")
    .description(
      "Verifies the quote of each fact against the stored document. The MCP prompt extract_facts has an agent write the file.",
    )
    .argument("<client>")
    .argument("<file>", "a JSON file, or - for standard input")
    .option("--document <path>", "the document that is quoted (default: the file's, else whichever holds each quote)")
    .option("--source <name>", "needed when several sources hold that path")
    .option(...JSON_OPTION)
    .action(async (client, file, options) => {
      const { document, source, facts } = await readFactsFile(file);
      const place = {
        document: options.document ?? document ?? undefined,
        source: options.source ?? source ?? undefined,
      };
      const report = await call(importFacts, { client, ...place, facts });
      show(report, options, importSummary);
      if (facts.length > 0 && report.refused.length === facts.length) {
        throw new AimError(
          "unreadable",
          `Every fact was refused. Copy quotes from \`aim document ${client} <path>\`, and import again.`,
        );
      }
    });
}
