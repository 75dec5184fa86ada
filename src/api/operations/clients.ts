import { z } from "zod";
import { ClientCard } from "../../facts/answers.js";
import { ClientName, filledText, text } from "../../facts/questions.js";
import { FACT_STATUSES } from "../../facts/vocabulary.js";
import * as service from "../../services/clients.js";
import { ROLES } from "../../services/members.js";
import { Removed } from "../fields.js";
import { defineOperation } from "../operation.js";

const ClientInput = z.object({
  client: ClientName,
  name: filledText(200).optional().describe("Its name in full."),
  mission: text(1000).optional().describe("What you do for it."),
  description: text(2000).optional(),
  repos: z.array(filledText(500)).max(500).optional().describe("Its repositories, as git URLs or host/owner/name."),
  approved_only: z.boolean().optional().describe("Serve a fact only once it is approved."),
  allow_model: z.boolean().optional().describe("Let its documents be sent to a model."),
});

const ClientView = ClientCard.extend({
  approved_only: z.boolean(),
  allow_model: z.boolean(),
  role: z.enum(ROLES).optional().describe("Yours; absent for an administrator who is no member."),
});

const ClientOverview = ClientView.extend({
  facts: z.record(z.enum(FACT_STATUSES), z.number()).optional(),
  conflicts: z.number().optional(),
  drift: z.number().optional(),
  sources: z.array(z.object({ name: z.string(), read_at: z.string() })).optional(),
});

export const overview = defineOperation({
  id: "overview",
  summary: "Your clients, with their settings and what awaits review",
  method: "GET",
  path: "/overview",
  access: { role: "anyone" },
  input: z.object({}),
  output: z.object({ clients: z.array(ClientOverview) }),
  run: service.listOverviews,
});

export const showClient = defineOperation({
  id: "showClient",
  summary: "One client's settings, and what awaits review",
  method: "GET",
  path: "/clients/{client}",
  access: { role: "reader" },
  input: z.object({ client: ClientName }),
  output: ClientOverview,
  run: service.showClient,
});

export const addClient = defineOperation({
  id: "addClient",
  summary: "Create a client, and become its owner",
  method: "POST",
  path: "/clients",
  access: { role: "admin" },
  input: ClientInput,
  output: ClientView,
  creates: true,
  run: service.addClient,
});

export const setClient = defineOperation({
  id: "setClient",
  summary: "Change a client's settings",
  method: "PATCH",
  path: "/clients/{client}",
  access: { role: "owner", orAdmin: true },
  input: ClientInput,
  output: ClientView,
  run: service.setClient,
});

export const removeClient = defineOperation({
  id: "removeClient",
  summary: "Remove a client and all its data",
  method: "DELETE",
  path: "/clients/{client}",
  access: { role: "owner", orAdmin: true },
  input: z.object({ client: ClientName }),
  output: Removed,
  run: service.removeClient,
});
