import { authorize } from "../../access/authorize.js";
import { groupBy } from "../../common/collections.js";
import { compareText, fold } from "../../common/text.js";
import { countDailyCalls, sumUsage } from "../../store/usage.js";
import type { Context } from "../context.js";
import { daysAgo } from "./recorder.js";

export async function reportUsage({ aim, principal }: Context, input: { client: string; days: number; limit: number }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "measure");
  await aim.usage.flush();

  const days = Array.from({ length: input.days }, (_, index) => daysAgo(input.days - 1 - index));
  const since = days[0] ?? daysAgo(0);
  const calls = await countDailyCalls(db, client.id, since);
  const timesServed = await sumUsage(db, client.id, "fact", since);
  const misses = [
    ...mergeSpellings(await sumUsage(db, client.id, "miss", since)),
    ...mergeSpellings(await sumUsage(db, client.id, "topic", since)).map((miss) => ({
      ...miss,
      tool: "runbook" as const,
    })),
  ];

  const callsBy = (keyOf: (call: (typeof calls)[number]) => string) =>
    new Map([...groupBy(calls, keyOf)].map(([key, group]) => [key, group.reduce((sum, { count }) => sum + count, 0)]));
  const callsByDay = callsBy(({ day }) => day);
  const parseTool = (subject: string) => subject.slice(0, subject.indexOf(" "));

  const { served } = await aim.catalogs.get(client);
  const facts = [...served.values()].map(({ id, type, statement }) => ({
    id,
    type,
    statement,
    count: timesServed.get(id) ?? 0,
  }));
  const neverServed = facts.filter(({ count }) => count === 0);

  return {
    since,
    calls: calls.reduce((sum, { count }) => sum + count, 0),
    by_day: days.map((day) => ({ day, count: callsByDay.get(day) ?? 0 })),
    by_tool: rankCounts(callsBy(({ subject }) => parseTool(subject))).map(([tool, count]) => ({ tool, count })),
    by_user: rankCounts(callsBy(({ subject }) => subject.slice(parseTool(subject).length + 1))).map(
      ([user, count]) => ({
        user,
        count,
      }),
    ),
    most_served: facts
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, input.limit),
    never_served: neverServed.slice(0, input.limit),
    never_served_total: neverServed.length,
    empty_searches: misses.sort((a, b) => b.count - a.count).slice(0, input.limit),
  };
}

/** "kafka" and "Kafka" are one search, shown in its commonest spelling. */
function mergeSpellings(counts: Map<string, number>): { query: string; count: number }[] {
  return [...groupBy(rankCounts(counts), ([query]) => fold(query)).values()].map((spellings) => ({
    query: spellings[0]?.[0] ?? "",
    count: spellings.reduce((sum, [, count]) => sum + count, 0),
  }));
}

function rankCounts(counts: Map<string, number>): [string, number][] {
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || compareText(a, b));
}
