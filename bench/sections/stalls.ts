import { setTimeout as sleep } from "node:timers/promises";
import { checkout } from "../../test/agents/support.js";
import { AIM } from "../../test/support/command.js";
import { formOf, rest } from "../../test/support/http.js";
import { writeFiles } from "../../test/support/scratch.js";
import { median, millisecondsOf, percentile, report, shown } from "../support/figures.js";
import { load, openConnection, toolCall } from "../support/load.js";
import { runNode, seededStore, serve } from "../support/product.js";
import { guidesOf, pathAt } from "../support/synthetic.js";

/** The p99 of requests sent one after the other for as long as `work` lasts. */
async function p99During(url: string, nextRequest: () => string, work: () => Promise<unknown>) {
  const { send, close } = await openConnection(url);
  const latencies = [];
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) latencies.push(await millisecondsOf(() => send(nextRequest())));
  close();
  await working;
  return percentile(latencies, 0.99);
}

export async function stalls(section, { rounds }) {
  const { app, env, key, askConventions } = await seededStore(section, { quiet: 100, large: 10_000, sender: 100 });
  const { url } = await serve(section, env);
  const ask = () => askConventions("quiet");
  await load(url, ask, { seconds: 3 });

  async function rebuild() {
    const { send, close } = await openConnection(url);
    await send(askConventions("large"));
    await send(toolCall(key, "search", { client: "large", query: "queue" }));
    close();
  }
  async function upload(form: Response) {
    const headers = { authorization: `Bearer ${key}`, "content-type": form.headers.get("content-type") };
    const request = { method: "POST", headers, body: await form.arrayBuffer() };
    return async () => {
      const response = await fetch(`${url}/api/v1/clients/sender/documents`, request);
      if (!response.ok) throw new Error(await response.text());
    };
  }

  const paths = Array.from({ length: 5000 }, (_, at) => pathAt(at, 10_000));
  const askRules = (question: object) => async () => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(question) };
    const response = await fetch(`${url}/api/v1/clients/large/rules`, request);
    if (!response.ok) throw new Error(await response.text());
    // Unparsed, or this process would be the one to stall.
    await response.body.pipeTo(new WritableStream());
  };
  const root = writeFiles(checkout({ "README.md": "" }), Object.fromEntries(paths.map((path) => [path, ""])));
  const askChanged = () =>
    runNode([AIM, "conventions", "large", "--changed", "HEAD", "--root", root], {
      env: { AIM_URL: url, AIM_API_KEY: key },
    });

  const p99 = { atRest: [], rebuilt: [], parsed: [], manyPaths: [], everyRule: [], changed: [] };
  await Promise.all([rebuild(), rest(url, key, "GET", "/clients")]);
  for (let round = 0; round < Number(rounds); round++) {
    p99.atRest.push(await p99During(url, ask, () => sleep(2000)));
    await app.call("addFact", { client: "large", type: "pitfall", statement: `Round ${round} outdates both indexes.` });
    p99.rebuilt.push(await p99During(url, ask, rebuild));
    const form = new Response(formOf(guidesOf(2000, 100 + round), { source: "sent" }));
    p99.parsed.push(await p99During(url, ask, await upload(form)));
    p99.manyPaths.push(await p99During(url, ask, askRules({ paths })));
    p99.everyRule.push(await p99During(url, ask, askRules({})));
    p99.changed.push(await p99During(url, ask, askChanged));
  }

  const compare = (what: string, figures: number[]) => {
    const [busy, calm] = [median(figures), median(p99.atRest)];
    report(
      `p99 while ${what}, over p99 at rest`,
      busy / calm,
      { atMost: 5 },
      `${shown(busy)} against ${shown(calm)} ms`,
    );
  };
  compare("another's 10,000 facts are indexed again", p99.rebuilt);
  compare("another's upload of 2,000 facts is read", p99.parsed);
  compare("another asks for the rules of 5,000 paths", p99.manyPaths);
  compare("another asks for all its 10,000 rules", p99.everyRule);
  compare("another runs --changed on 5,000 files", p99.changed);
}
