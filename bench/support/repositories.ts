import { checkOut } from "../../evaluation/clones.js";
import { loadLabels } from "../../evaluation/labels.js";
import { startAim } from "../../test/support/aim.js";

/** A store with one client for each labelled repository. It has none without `clones`, which takes a network. */
export async function ingestLabelled(section, { clones, labels: names, store }) {
  const app = await startAim(section, store && { AIM_DATABASE_URL: store });
  if (!clones) {
    console.log("  Skipped: it needs --clones, a folder for the labelled repositories.");
    return { app, repositories: [] };
  }

  const repositories = loadLabels(names?.split(",")).map((labels) => ({ labels, folder: checkOut(labels, clones) }));
  const { clients } = await app.call("clients");
  for (const { labels, folder } of repositories) {
    if (clients.some(({ client }) => client === labels.name)) continue;
    await app.call("addClient", { client: labels.name });
    await app.ingest(labels.name, folder);
  }
  return { app, repositories };
}
