// The process in which files are converted: see isolate.ts.
import { Worker } from "node:worker_threads";
import { AimError, getErrorMessage } from "../../common/errors.js";
import { stripInvisible } from "../../common/text.js";
import { MAX_CONVERSION_MEMORY, MAX_TEXT_LENGTH, textTooLong } from "../limits.js";
import type { Job, Outcome } from "./protocol.js";

const CONVERTERS = {
  html: { name: "HTML", load: () => import("./html.js") },
  docx: { name: "a Word file", load: () => import("./docx.js") },
  pptx: { name: "a PowerPoint file", load: () => import("./pptx.js") },
  xlsx: { name: "an Excel file", load: () => import("./xlsx.js") },
  opendocument: { name: "an OpenDocument file", load: () => import("./opendocument.js") },
  csv: { name: "CSV", load: () => import("./csv.js") },
  notebook: { name: "a Jupyter notebook", load: () => import("./notebook.js") },
  pdf: { name: "a PDF", load: () => import("./pdf.js") },
  asciidoc: { name: "AsciiDoc", load: () => import("./asciidoc.js") },
  rst: { name: "reStructuredText", load: () => import("./rst.js") },
};

// A parser that spins never yields, so another thread keeps watch. It counts processor time, so that a busy machine
// refuses no file that an idle one reads, and a tenth of the time on the clock, for a parser that waits forever.
const WATCHDOG = `
  const { parentPort, workerData: maxMemory } = require("node:worker_threads");
  const spent = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6 + process.uptime() / 10;
  let timer;
  parentPort.on("message", (seconds) => {
    clearInterval(timer);
    const deadline = spent() + seconds;
    const check = () => (spent() > deadline || process.memoryUsage.rss() > maxMemory) && process.kill(process.pid, "SIGKILL");
    if (seconds) timer = setInterval(check, 50);
  });
`;
const watchdog = new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: MAX_CONVERSION_MEMORY });

async function run({ format, bytes }: Job): Promise<Outcome> {
  const { name, load } = CONVERTERS[format];
  try {
    const conversion = await (await load()).convert(bytes);
    if (conversion.markdown.length > MAX_TEXT_LENGTH) throw textTooLong();
    return conversion;
  } catch (error) {
    if (error instanceof AimError) return { code: error.code, message: error.message };
    const cause = stripInvisible(getErrorMessage(error))
      .split(/[.?]?(?:\n|$)|[.?:] /, 1)[0]
      ?.slice(0, 80);
    return {
      code: "unreadable",
      message: `it can't be read as ${name} (${cause}): check that it opens, and save it again`,
    };
  }
}

process.on("message", async (job: Job) => {
  watchdog.postMessage(job.seconds);
  const outcome = await run(job);
  watchdog.postMessage(0);
  process.send?.(outcome);
});
process.on("disconnect", () => process.exit());
// pdf.js leaves promises rejected behind it when a file is damaged, and reports the damage as well.
process.on("unhandledRejection", () => {});
