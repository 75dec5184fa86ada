import { z } from "zod";
import { ClientName, FactId, Page } from "../../facts/questions.js";
import { WholeFact } from "../../facts/schema.js";
import * as service from "../../services/drift/drift.js";
import { limit } from "../fields.js";
import { defineOperation } from "../operation.js";

export const listDrift = defineOperation({
  id: "listDrift",
  summary: "Facts whose path, command, name, version or scope the repository no longer bears out",
  method: "GET",
  path: "/clients/{client}/drift",
  access: { role: "reader" },
  input: z.object({ client: ClientName, page: Page.default(1), limit: limit(50, 500) }),
  output: z.object({
    drift: z.array(z.object({ id: z.string(), reason: z.string(), fact: WholeFact })),
    total: z.number(),
    next_page: z.number().optional(),
    checked: z.array(z.string()).describe("The sources whose repository the facts were checked against."),
  }),
  run: service.listDrift,
});

export const dismissDrift = defineOperation({
  id: "dismissDrift",
  summary: "Say that a fact holds in spite of its doubts, or take that back",
  method: "POST",
  path: "/clients/{client}/drift/dismiss",
  access: { role: "editor" },
  input: z.object({ client: ClientName, id: FactId, dismissed: z.boolean().default(true) }),
  output: WholeFact,
  run: service.dismissDrift,
});
