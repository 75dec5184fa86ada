import assert from "node:assert/strict";
import { test } from "node:test";
import { listDocuments, setKind } from "../../src/store/documents.js";
import { startAim } from "../support/aim.js";

test("a fact that only a set-aside document states raises no flag until it is approved", async (t) => {
  const app = await startAim(t);
  await app.addClient("acme", {
    "CONTRIBUTING.md": "# Rules\n\n- Always use semicolons.\n",
    "STYLE.md": "# Style rules\n\n- Never use semicolons.\n",
  });
  const countFlags = async () => (await app.call("listConflicts", { client: "acme" })).total;
  assert.equal(await countFlags(), 1);

  const { db } = app.aim.store;
  const client = await db.selectFrom("clients").select("id").executeTakeFirstOrThrow();
  const style = (await listDocuments(db, client.id)).find(({ path }) => path === "STYLE.md");
  await setKind(db, style.id, "history", "chosen");
  assert.equal(await countFlags(), 0);

  const { id } = (await app.facts("acme")).find(({ statement }) => statement.includes("Never"));
  await app.call("reviewFacts", { client: "acme", ids: [id], status: "approved" });
  assert.equal(await countFlags(), 1);
});
