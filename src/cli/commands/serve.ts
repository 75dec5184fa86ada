import { once } from "node:events";
import type { Command } from "commander";
import { showClient } from "../../api/operations/clients.js";
import { readSettings, type Settings } from "../../common/settings.js";
import { confineToClient, createLocalContext, openAim } from "../../services/context.js";
import { findServerUrl } from "../../services/server-url.js";
import { hasNoUser, setUpAdmin } from "../../services/set-up.js";
import { LINK_FIELD } from "../../web/protocol.js";
import { formatAuthorization } from "../backend/remote.js";
import { joinLines, print } from "../output.js";
import { serveUntilStopped, withAddress } from "../serving.js";

export function addServeCommands(program: Command): void {
  withAddress(program.command("serve").description("serve MCP, the REST API and the console")).action((address) =>
    serveUntilStopped(readSettings(), address, async (aim, url) => {
      const isEmpty = await hasNoUser(aim);
      const firstStep = "No one can sign in yet. `aim setup <your name>` makes an administrator, and prints a link.";
      print(joinLines(`Listening on ${url}`, isEmpty && firstStep));
      return undefined;
    }),
  );

  program
    .command("setup <user>")
    .description("make a server's administrator, with a key and a link that signs them in to the console")
    .action(async (name) => {
      const aim = await openAim(readSettings());
      try {
        const context = createLocalContext(aim);
        const { user, key, link } = await setUpAdmin(context, name);
        print(
          joinLines(
            `${user} is an administrator. Their key, shown this once: ${key}`,
            "",
            "Add a client in the console (this link signs you in once, within the hour):",
            `  ${findServerUrl(context)}/#${LINK_FIELD}=${link}`,
          ),
        );
      } finally {
        await aim.close();
      }
    });

  program
    .command("stdio")
    .description("the same MCP server, on standard input and output")
    .option("--client <client>", "answer for this client alone")
    .action(async ({ client }) => {
      const settings = readSettings();
      if (!settings.serverUrl) return serveStore(settings, client);
      const { relayStdio } = await import("../../mcp/relay.js");
      await relayStdio(settings.serverUrl, formatAuthorization(settings.apiKey), client);
    });
}

async function serveStore(settings: Settings, client: string | undefined): Promise<void> {
  const { serveOnStdio } = await import("../../mcp/stdio.js");
  const aim = await openAim(settings);
  try {
    const context = { ...createLocalContext(aim), metered: true };
    if (client !== undefined) await showClient.run(context, { client });
    serveOnStdio(client === undefined ? context : confineToClient(context, client));
    await Promise.race([once(process, "beforeExit"), once(process, "SIGTERM"), once(process, "SIGINT")]);
    process.stdin.destroy();
  } finally {
    await aim.close();
  }
}
