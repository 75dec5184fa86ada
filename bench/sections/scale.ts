import { inTurns, report, shown } from "../support/figures.js";
import { measureCpuPerCall } from "../support/load.js";
import { seededStore, serve } from "../support/product.js";

const CALLS = 500;

export async function scale(section) {
  const { env, askConventions } = await seededStore(section, { small: 100, large: 10_000 });
  const server = await serve(section, env);
  const measure = (client: string) => () =>
    measureCpuPerCall(
      server,
      Array.from({ length: CALLS }, () => askConventions(client)),
      1,
    );
  const clients = { few: measure("small"), many: measure("large") };
  await inTurns(3, clients);
  const { few, many } = await inTurns(5, clients);
  const basis = `${shown(many)} against ${shown(few)} µs of processor time a call`;
  report("`conventions` with 10,000 facts, over 100", many / few, { atMost: 1.5 }, basis);
}
