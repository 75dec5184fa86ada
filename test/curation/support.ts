import { startAim } from "../support/aim.js";

export const STYLE = `# Coding guide

## Handlers

- Never query the database from a handler.
- Always validate a request's body with \`parseBody\`.

## Money

Amounts must be kept in cents. The ledger is blue.

## Commits

- Always write commit messages in English.
`;

export const FILES = {
  "docs/style.md": STYLE,
  "docs/manual/limits.md": "# Limits\n\nYou must never upload more than 5 files at once.\n",
  "api/handlers/orders.go": "package handlers\n\nfunc parseBody() {}\n",
  "api/handlers/orders_test.go": "package handlers\n",
  "api/billing/tax.go": "package billing\n",
  "web/cart.ts": "export {};\n",
};

export const KINDS = [
  { path: ".", kind: "guide" },
  { path: "docs/manual/", kind: "manual" },
];

export const findBatchId = (text: string) => /The id of this batch is (\w+)/.exec(text)?.[1];

/** The number of the candidate that holds these words. */
export const findNumber = (material: string, words: string) =>
  [...material.matchAll(/<f(\d+)\b(.*?)<\/f\1>/gs)].find(([, , text]) => text.includes(words))?.[1];

/** What a careful agent answers to a batch of these files. */
export function answerWell(material: string) {
  if (!material.includes("=====")) return { kinds: material.includes("limits.md") ? KINDS : KINDS.slice(0, 1) };
  const choices = {
    "Never query": { use: "rule", scope: ["api/handlers/**"], except: ["**/*_test.go"] },
    "Always validate": { use: "rule", scope: ["api/handlers/*.go"] },
    "kept in cents": { use: "rule", type: "constraint", scope: ["api/billing"] },
    "commit messages": { use: "change" },
  };
  const facts = Object.entries(choices).map(([words, choice]) => ({ ids: findNumber(material, words), ...choice }));
  return { facts: [{ path: ".", use: "other" }, ...facts.filter(({ ids }) => ids)] };
}

/** The client shop, ingested, with what a test needs to play its agent. */
export async function startShop(t, files: object = FILES, env = {}) {
  const app = await startAim(t, env);
  const client = "shop";
  const folder = await app.addClient(client, files);
  const take = async (request = {}) => (await app.call("takeCurationBatch", { client, ...request })).batch;
  const apply = (batch, answer) => app.call("applyCurationAnswer", { client, batch: batch.id, ...answer });

  return {
    ...{ app, folder, take, apply },
    ingest: (request = {}) => app.ingest(client, folder, request),
    status: (request = {}) => app.call("showCuration", { client, ...request }),
    factOn: async (words: string) =>
      (await app.facts(client)).find(
        ({ provenance, status }) => status !== "stale" && provenance[0].quote.includes(words),
      ),

    /** Sorts the documents, and gives the first batch to read. */
    async sort() {
      const batch = await take();
      await apply(batch, answerWell(batch.material));
      return take();
    },

    async curate(answer = answerWell) {
      for (let batch = await take(); batch; batch = await take()) {
        const { refused } = await apply(batch, answer(batch.material));
        if (refused.length > 0) throw new Error(JSON.stringify(refused));
      }
    },

    /** The statements of a file's first page. */
    async pageOf(path: string) {
      const { specific, always_applicable } = await app.call("conventions", { client, path });
      return [...specific, ...always_applicable].map(({ statement }) => statement).join("\n");
    },
  };
}
