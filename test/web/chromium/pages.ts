import assert from "node:assert/strict";
import { guide, HANDBOOK } from "../../support/documents.js";
import { rpc } from "../../support/http.js";
import { app, clientOf, eventually, inChromium, inHand, link, sees, textsOf, url } from "./support.js";

async function toolText(key, name, input) {
  return (await rpc(url, key, "tools/call", { name, arguments: input })).result.content[0].text;
}

inChromium("try it gives each tool's answer to the character, with its size and reasons", async (visit) => {
  const { key } = await clientOf("tried", HANDBOOK);
  const page = await visit("/c/tried/try", { key });

  for (const [tab, tool, input, reason] of [
    ["A file", "conventions", { path: "api/orders/list.go" }, "api/**/*.go"],
    ["A question", "search", { query: "ticket" }, "ticket"],
    ["A runbook", "runbook", { topic: "release" }, "release"],
    ["The briefing", "context_pack", {}],
  ]) {
    await link(page, tab).click();
    for (const words of Object.values(input)) await page.getByRole("searchbox").fill(words);
    const exact = await toolText(key, tool, { client: "tried", ...input });
    await eventually(textsOf(page, ".snippet pre"), [exact]);
    await sees(page, `${exact.length.toLocaleString("en")} Characters`);
    if (reason) await sees(page.locator(".why"), reason);
  }
  assert.equal((await app.call("usage", { client: "tried" })).calls, 4, "only the agent's calls count");
});

inChromium("try it turns the pages of a briefing that is too long for one", async (visit) => {
  const rules = Array.from({ length: 500 }, (_, at) => `Never import \`module${at}\` ${"very ".repeat(16)}directly.`);
  const { key } = await clientOf("paged", { "guide.md": guide(...rules) });
  const page = await visit("/c/paged/try?tool=context_pack", { key });
  await page.getByRole("button", { name: "Next" }).click();
  await eventually(textsOf(page, ".snippet pre"), [await app.call("contextPack", { client: "paged", page: 2 })]);
});

inChromium("a search, a runbook and a fact with its history each have an address to share", async (visit) => {
  const { key, fact } = await clientOf("shared", HANDBOOK);
  await app.call("editFact", { client: "shared", id: (await fact("panic")).id, tags: ["errors"], status: "approved" });
  const page = await visit("/c/shared/facts", { key });
  await sees(page, "3 facts");
  await page.keyboard.type("/panic");
  await page.waitForURL(/q=panic/);
  await page.getByLabel("Status").selectOption("approved");

  const colleague = await visit(page.url(), { key: await app.keyFor("bob", { shared: "reader" }) });
  await sees(colleague, "1 fact");
  assert.equal(await colleague.getByRole("searchbox").inputValue(), "panic");
  await colleague.getByRole("link", { name: "return the error" }).click();
  await colleague.reload();
  await inHand(colleague, "return the error");
  await eventually(textsOf(colleague, ".history strong"), ["Reviewed", "Edited", "Extracted"]);
  const factAddress = colleague.url();
  await colleague.goBack();
  await sees(colleague, "1 fact");

  await link(page, "Runbooks").click();
  await eventually(textsOf(page, ".steps .code"), ["make test", "git tag v1.2.3", "git push --tags"]);

  await sees(await visit(factAddress, { key: await app.keyFor("outsider") }), "Nothing at this address");
});

inChromium("usage shows the calls, the facts most and never served, and empty searches", async (visit) => {
  const { key } = await clientOf("used", HANDBOOK);
  const page = await visit("/c/used/usage", { key });
  await sees(page, "No call in this period");
  for (const query of ["ticket", "ticket", "zeppelin"]) await toolText(key, "search", { client: "used", query });

  await link(page, "7 days").click();
  await eventually(
    async () => (await textsOf(page, ".chart-tip")()).map((tip) => Number(/: (\d+)/.exec(tip)[1])).sort(),
    [0, 0, 0, 0, 0, 0, 3],
  );
  const panel = (name) => page.locator(".panel", { has: page.getByRole("heading", { name }) });
  await sees(panel("Most served"), "ticket number");
  await sees(panel("Never served"), "return the error");
  await link(panel("Searches that found nothing"), "zeppelin").click();
  await sees(page, "0 Facts");
});

inChromium(
  "usage merges spellings, leads a missed topic to its tool, and lists every fact never served",
  async (visit) => {
    const rules = Array.from({ length: 12 }, (_, at) => `Never import \`module${at}\` directly.`);
    const { key } = await clientOf("missing", { "guide.md": guide(...rules) });
    await toolText(key, "runbook", { client: "missing", topic: "kafka" });
    const page = await visit("/c/missing/usage", { key });
    await eventually(textsOf(page, ".figure"), ["1 Call", "1 User", "12 Facts never served"]);
    await link(page, "Show more").click();
    await eventually(() => page.locator(".fact-row").count(), 12);

    await toolText(key, "runbook", { client: "missing", topic: "Kafka" });
    await toolText(key, "context_pack", { client: "missing" });
    await page.reload();
    await eventually(textsOf(page, ".ranking li:has(a)"), ["Kafka2"]);
    await sees(page, "0 Facts never served");
    await link(page, "Kafka").click();
    await page.waitForURL(/tool=runbook/);
  },
);
