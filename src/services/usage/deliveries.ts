import { authorize } from "../../access/authorize.js";
import { unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { composeFact } from "../../facts/compose.js";
import { parseHex } from "../../facts/id.js";
import { type DeliveryKey, listDeliveries } from "../../store/deliveries.js";
import { findFacts } from "../../store/facts.js";
import { findUsers } from "../../store/users.js";
import type { Context } from "../context.js";
import { lookUpUser } from "../users.js";

interface Question {
  client: string;
  since?: string;
  until?: string;
  user?: string;
  after?: string;
  limit: number;
}

const writeCursor = (key: DeliveryKey) => Buffer.from(key.join("\n")).toString("base64url");

function readCursor(cursor: string): DeliveryKey {
  const key = Buffer.from(cursor, "base64url").toString().split("\n");
  if (key.length === 4 && !key.join().includes("\0")) return key as DeliveryKey;
  throw new AimError("invalid", "Invalid input. after: give the `next_after` of an earlier answer.");
}

/** Who was served which facts, and when. A fact is given in its present words, and one that was erased by its id alone. */
export async function listServed(
  { aim, principal }: Context,
  { since, until, user, after, limit, ...input }: Question,
) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "account");
  await aim.usage.flush();

  const caller = user && ((await lookUpUser(db, user))?.name ?? user);
  const position = after === undefined ? undefined : readCursor(after);
  const found = await listDeliveries(db, client.id, { since, until, caller, after: position, limit: limit + 1 });
  const rows = found.slice(0, limit);
  const last = found.length > limit ? rows.at(-1) : undefined;

  const facts = await findFacts(db, client.id, unique(rows.map(({ fact_id }) => parseHex(fact_id) ?? "")));
  const users = rows.length > 0 ? await findUsers(db, unique(rows.map((row) => row.caller))) : [];
  const displayNames = new Map(users.map(({ name, displayName }) => [name, displayName]));
  return {
    served: rows.map(({ day, caller, tool, fact_id, count, first_at, last_at }) => {
      const record = facts.get(parseHex(fact_id) ?? "");
      const fact = record && composeFact(record);
      const person = { user: caller, display_name: displayNames.get(caller) };
      return {
        day,
        first_at,
        last_at,
        ...person,
        tool,
        times: count,
        fact_id,
        statement: fact?.statement,
        document: fact?.sources[0],
      };
    }),
    next_after: last && writeCursor([last.day, last.caller, last.tool, last.fact_id]),
  };
}
