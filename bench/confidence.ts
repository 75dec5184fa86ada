// The precision of rule-based extraction in each band of confidence, as the corpus's own scorer counts it.
//
//   npx tsx bench/confidence.ts <shared folder> [<another labelled corpus>]
//
// The shared folder holds the scorer (tools/) and the corpus (corpus/). Fails when precision falls from a band to the next.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readDocument } from "../src/documents/read.js";
import { extractPassages } from "../src/extraction/extract.js";
import { findRetiredRecords, readDecisionRecord } from "../src/extraction/records.js";

const BANDS = [
  [0, 0.7],
  [0.7, 0.85],
  [0.85, 1],
];

const [shared, folder] = process.argv.slice(2);
if (!shared) {
  console.error("Usage: npx tsx bench/confidence.ts <shared folder> [<another labelled corpus>]");
  process.exit(2);
}
const tool = (name: string) => import(pathToFileURL(resolve(shared, "tools", name)).href);
const [{ loadCorpus }, { measure }] = await Promise.all([tool("corpus.mjs"), tool("metrics.mjs")]);

/** A client's facts in the scorer's shape, less those of the decision records that no longer hold. */
async function factsOf(texts: Map<string, string>) {
  const documents = await Promise.all([...texts].map(([path, text]) => readDocument(path, Buffer.from(text))));
  const retired = findRetiredRecords(
    documents.flatMap((document) => {
      const record = readDecisionRecord(document);
      return record ? { path: document.path, record } : [];
    }),
  );
  return documents
    .filter(({ path }) => !retired.has(path))
    .flatMap((document) =>
      extractPassages(document).map(({ quote, lines, ...reading }) => ({
        ...reading,
        id: `${document.path}:${reading.key}`,
        provenance: [{ document: document.path, quote, lines }],
      })),
    );
}

const bands = BANDS.map(([from, to]) => ({ from, to, facts: 0, right: 0, judged: 0 }));
for (const { labels, texts } of loadCorpus(folder ?? join(shared, "corpus"))) {
  const all = await factsOf(texts);
  for (const band of bands) {
    const facts = all.filter(({ confidence }) => confidence >= band.from && confidence < band.to);
    const { counts } = await measure({ ...labels, paths: [], queries: [] }, texts, { facts });
    const [right, judged] = counts.precision ?? [0, 0];
    band.facts += facts.length;
    band.right += right;
    band.judged += judged;
  }
}

const precisions = bands.map(({ right, judged }) => right / judged);
console.table(
  bands.map(({ from, to, facts, right, judged }, index) => ({
    confidence: `${from} to ${to}`,
    facts,
    right,
    wrong: judged - right,
    precision: Number(precisions[index].toFixed(3)),
  })),
);
if (precisions.some((precision, index) => precision < precisions[index - 1])) {
  console.error("Precision does not rise with confidence.");
  process.exitCode = 1;
}
