import { join } from "node:path";
import { AIM } from "../../test/support/command.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { inTurns, millisecondsOf, report, shown } from "../support/figures.js";
import { runNode, seededStore, serve } from "../support/product.js";
import { pathAt } from "../support/synthetic.js";

const FACTS = 1000;

export async function hook(section) {
  const { app, env, key } = await seededStore(section, { acme: FACTS });
  const { url } = await serve(section, env);
  const cwd = scratchFolder();
  const caches = { HOME: scratchFolder(), XDG_CACHE_HOME: scratchFolder() };
  let calls = 0;

  /** A new conversation each time, so that every run has rules to give. */
  const timeHook = (settings: object) => () =>
    millisecondsOf(async () => {
      const tool_input = { file_path: join(cwd, pathAt(calls, FACTS)) };
      const event = { session_id: `s${calls++}`, hook_event_name: "PostToolUse", tool_name: "Read", cwd, tool_input };
      const options = { env: { ...caches, ...settings }, input: JSON.stringify(event) };
      const reply = await runNode([AIM, "hook", "--client", "acme", "--repo", "example.com/acme/api"], options);
      if (!reply.includes("additionalContext")) throw new Error("The hook gave no rules.");
    });

  const ms = await inTurns(41, {
    node: () => millisecondsOf(() => runNode(["-e", "0"])),
    async afterWrite(round) {
      await app.call("addFact", { client: "acme", type: "pitfall", statement: `Round ${round} changed the store.` });
      return timeHook(env)();
    },
    store: timeHook(env),
    server: timeHook({ AIM_URL: url, AIM_API_KEY: key }),
  });
  const compare = (what: string, time: number, goal = {}) =>
    report(`${what}, over node -e 0`, time / ms.node, goal, `${shown(time)} against ${shown(ms.node)} ms`);
  compare("on a store", ms.store, { atMost: 2 });
  compare("against a server", ms.server, { atMost: 2 });
  compare("the first run after the store changed", ms.afterWrite);
}
