// npm run bench -- [section]... [option]...    See docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { context } from "./sections/context.js";
import { conventions } from "./sections/conventions.js";
import { conversation } from "./sections/conversation.js";
import { hook } from "./sections/hook.js";
import { ingest } from "./sections/ingest.js";
import { memory } from "./sections/memory.js";
import { outline } from "./sections/outline.js";
import { review } from "./sections/review.js";
import { scale } from "./sections/scale.js";
import { search } from "./sections/search.js";
import { stalls } from "./sections/stalls.js";

const SECTIONS = { conventions, scale, context, search, ingest, outline, stalls, hook, conversation, review, memory };

const { values: options, positionals: asked } = parseArgs({
  options: {
    repository: { type: "string", default: "." },
    baseline: { type: "string" },
    clones: { type: "string" },
    labels: { type: "string" },
    store: { type: "string" },
    documents: { type: "string" },
    rounds: { type: "string", default: "5" },
    minutes: { type: "string", default: "10" },
  },
  allowPositionals: true,
});
if (asked.some((name) => !Object.hasOwn(SECTIONS, name)) || !(options.minutes > 0 && options.rounds >= 1)) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(", ")}, and --minutes is a number above 0.`);
  process.exit(2);
}

// Node reads this file at every start, which would hide the cost of short commands behind its own.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  const cleanUps = [];
  try {
    await section({ after: (cleanUp) => cleanUps.unshift(cleanUp) }, options);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
