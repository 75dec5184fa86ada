import assert from "node:assert/strict";
import { app, button, clientOf, eventually, inChromium, inHand, link, queueOf, sees } from "./support.js";

inChromium("of two people on one fact, the second is told, and overwrites nothing", async (visit) => {
  const { key, fact, statuses } = await clientOf("pair");
  const first = await visit(queueOf("pair"), { key: await app.keyFor("alice", { pair: "editor" }) });
  const second = await visit(queueOf("pair"), { key });
  for (const page of [first, second]) await inHand(page, "Friday");

  await first.keyboard.press("r");
  await eventually(statuses, ["rejected", "candidate", "candidate"]);
  await second.keyboard.press("a");
  await sees(second, "Not saved: alice changed “Never deploy on a Friday.”");
  await sees(second.locator(".fact-card"), "Rejected");
  assert.equal((await fact("Friday")).status, "rejected");

  await second.keyboard.type("je");
  await second.getByLabel("Globs").fill("docs/**");
  await first.keyboard.type("e In capitals.\n");
  await sees(first, "Saved and approved");
  await button(second, "Save and approve").click();
  await sees(second, "alice changed this fact while you were editing");
  assert.deepEqual((await fact("ticket")).scope, []);

  await button(second, "Save").click();
  await eventually(async () => (await fact("ticket")).scope, ["docs/**"]);
  assert.match((await fact("ticket")).statement, /In capitals\.$/);
});

inChromium("a bulk action that a colleague overtook changes nothing", async (visit) => {
  const { key, fact, statuses } = await clientOf("overtaken");
  const page = await visit(queueOf("overtaken"), { key });
  await inHand(page, "Friday");
  await page.keyboard.press("b");
  await button(page, "Approve: The whole queue").waitFor();
  await app.call("editFact", { client: "overtaken", id: (await fact("ticket")).id, status: "rejected" });

  await button(page, "Approve: The whole queue").click();
  await sees(page, "someone changed one of these facts");
  await sees(page, "2 left");
  assert.deepEqual(await statuses(), ["candidate", "rejected", "candidate"]);
});

inChromium("a reader can propose a fact, mend it and withdraw it, and can change no other", async (visit) => {
  const { key, statuses } = await clientOf("read", undefined, "reader");
  const page = await visit(queueOf("read"), { key });
  await inHand(page, "Friday");
  await page.keyboard.type("arebm");
  await sees(page.getByRole("status"), "takes the editor role");
  assert.equal(await page.getByRole("button", { name: /Approve|Reject|Edit|bulk|Missed/ }).count(), 0);
  assert.equal(await page.locator("form, dialog").count(), 0);

  await link(page, "Facts").click();
  await button(page, "Propose a fact").click();
  await page.keyboard.type("Name branches after their ticket.\n");
  await page.locator("select:focus").selectOption("pitfall");
  await button(page, "Save").click();
  await sees(page, "Typed in by read-reader");
  await page.keyboard.type("e Always.\n");
  const proposals = async () =>
    (await app.facts("read", { status: ["proposed"] })).map(({ type, statement }) => [type, statement]);
  await eventually(proposals, [["pitfall", "Name branches after their ticket. Always."]]);

  await button(page, "Withdraw").click();
  await button(page.getByRole("dialog"), "Withdraw").click();
  await eventually(statuses, ["candidate", "candidate", "candidate"]);
});

inChromium("an editor who has just become a reader is refused by the server", async (visit) => {
  const { key, statuses } = await clientOf("demoted");
  const page = await visit(queueOf("demoted"), { key });
  await inHand(page, "Friday");
  await page.keyboard.type("e Nor on a Monday.");
  await app.call("setMember", { client: "demoted", user: "demoted-editor", role: "reader" });
  await page.keyboard.press("Enter");

  await sees(page.getByRole("alert"), "editor");
  assert.match(await page.getByLabel("Statement").inputValue(), /Monday/);
  assert.deepEqual(await statuses(), ["candidate", "candidate", "candidate"]);
});
