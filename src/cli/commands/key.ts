import type { Command } from "commander";
import { createKey, listKeys, revokeKey } from "../../api/operations/keys.js";
import { call } from "../backend/open.js";
import { formatTime, JSON_OPTION, note, renderTable, show } from "../output.js";

const HOUR_MS = 3_600_000;

/** Reads `90d` or `12h` as that long from now; anything else is left for the operation to judge as a date. */
function parseExpiry(typed: string): string {
  const [, count, unit] = /^(\d{1,5})\s*([dh])$/i.exec(typed.trim()) ?? [];
  return count
    ? new Date(Date.now() + Number(count) * HOUR_MS * (unit?.toLowerCase() === "d" ? 24 : 1)).toISOString()
    : typed;
}

export function addKeyCommands(program: Command): void {
  const group = program.command("key").description("create, list or revoke API keys");

  group
    .command("create [user]")
    .description("print a new key, once; through a server, yours by default")
    .option("--name <name>", "what it is for")
    .option("--client <client>", "limit it to one client")
    .option("--read-only", "limit it to reading")
    .option("--expires <when>", "a date such as 2030-01-31, or a span such as 90d or 12h", parseExpiry)
    .option(...JSON_OPTION)
    .action(async (user, { name, client, readOnly, expires, json }) => {
      const created = await call(createKey, { user, name, client, read_only: readOnly, expires_at: expires });
      show(created, { json }, ({ key }) => key);
      note(`Key ${created.id} of ${created.user} is shown only this once.`);
    });

  group
    .command("list [user]")
    .description("keys, their limits and their last use")
    .option(...JSON_OPTION)
    .action(async (user, options) =>
      show((await call(listKeys, { user })).keys, options, (keys) =>
        renderTable(
          ["ID", "USER", "NAME", "CLIENT", "ACCESS", "EXPIRES", "LAST USED"],
          keys.map((key) => [
            key.id,
            key.user,
            key.name,
            key.client,
            key.read_only ? "read" : "write",
            formatTime(key.expires_at),
            formatTime(key.last_used_at),
          ]),
          "No key yet. Make one with `aim key create <user>`.",
        ),
      ),
    );

  group
    .command("revoke <id>")
    .description("revoke a key, named by its id or given whole")
    .option(...JSON_OPTION)
    .action(async (id, options) =>
      show(await call(revokeKey, { id }), options, ({ removed }) => `Revoked ${removed}.`),
    );
}
