import { z } from "zod";
import { EDITABLE_FIELDS } from "../../facts/fields.js";
import { ClientName, FactId } from "../../facts/questions.js";
import { WholeFact } from "../../facts/schema.js";
import { correctFacts as correct } from "../../services/facts/correct.js";
import * as proposals from "../../services/facts/proposals.js";
import { Removed } from "../fields.js";
import { defineOperation } from "../operation.js";
import { editFact } from "./facts.js";

const Correction = editFact.input.omit({ client: true }).extend({
  reset: z.array(z.enum(EDITABLE_FIELDS)).optional().describe("Fields that follow the document again."),
});

export const correctFacts = defineOperation({
  id: "correctFacts",
  summary: "Correct and review many facts at once, each in its own way",
  method: "POST",
  path: "/clients/{client}/corrections",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    facts: z.array(Correction.strict()).min(1).max(1000),
    skip_changed: z.boolean().optional().describe("Leave out the facts whose version has changed, and do the others."),
  }),
  output: z.object({ facts: z.array(WholeFact).describe("All, as they now are."), skipped: z.array(z.string()) }),
  run: correct,
});

export const editProposal = defineOperation({
  id: "editProposal",
  summary: "Correct a proposal of yours that awaits review",
  method: "PATCH",
  path: "/clients/{client}/proposals/{id}",
  access: { role: "reader" },
  input: editFact.input.omit({ status: true }),
  output: WholeFact,
  run: proposals.editProposal,
});

export const withdrawProposal = defineOperation({
  id: "withdrawProposal",
  summary: "Erase a proposal of yours that awaits review",
  method: "DELETE",
  path: "/clients/{client}/proposals/{id}",
  access: { role: "reader" },
  input: z.object({ client: ClientName, id: FactId }),
  output: Removed,
  run: proposals.withdrawProposal,
});
