import { z } from "zod";
import { REMOTE_KINDS } from "../../common/source-kinds.js";
import { ClientName, FilePath, filledText } from "../../facts/questions.js";
import { EXTRACTORS } from "../../facts/vocabulary.js";
import * as syncs from "../../services/syncs/manage.js";
import * as webhooks from "../../services/syncs/webhooks.js";
import { Removed, SourceOptions } from "../fields.js";
import { defineOperation } from "../operation.js";

const MINUTES_IN_A_WEEK = 10_080;

const Token = filledText(4000).describe("Stored encrypted, sent to this source's host alone, and never shown.");
const OneSource = z.object({ client: ClientName, source: FilePath });

const Choices = SourceOptions.extend({
  client: ClientName,
  token: Token.optional(),
  user: filledText(320).optional().describe("The token's account. Confluence Cloud needs its email address."),
  every_minutes: z.number().int().min(0).max(MINUTES_IN_A_WEEK).optional().describe("15 at first; 0 for no schedule."),
  repo: filledText(500).optional().describe("The one repository that the facts hold for, or `none`."),
  extractor: z.enum(EXTRACTORS).optional(),
});

const Sync = z.object({
  source: z.string(),
  kind: z.enum(REMOTE_KINDS),
  url: z.string(),
  options: SourceOptions,
  repo: z.string().optional(),
  extractor: z.string().optional(),
  every_minutes: z.number(),
  erased: z.number().describe("How many of its documents were erased, and are no longer read."),
  has_token: z.boolean(),
  has_webhook: z.boolean(),
  state: z.enum(["waiting", "reading", "fresh", "failed"]),
  progress: z.object({ done: z.number(), total: z.number() }).optional().describe("In documents."),
  checked_at: z.string().optional().describe("When it was last found, or brought, up to date."),
  next_at: z.string().optional(),
  last_change: z
    .object({
      at: z.string(),
      commit: z.string().optional(),
      documents: z.object({ read: z.number(), unchanged: z.number(), removed: z.number() }),
      facts: z.object({ added: z.number(), changed: z.number(), stale: z.number(), unchanged: z.number() }),
      warnings: z.array(z.string()),
    })
    .optional(),
  failures: z.number().describe("In a row."),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});

export const addSource = defineOperation({
  id: "addSource",
  summary: "Have the server read a git repository or a Confluence space by itself, starting now",
  method: "POST",
  path: "/clients/{client}/sources",
  access: { role: "owner" },
  input: Choices.extend({
    url: filledText(2000).describe("On a host of AIM_SOURCE_HOSTS."),
    source: FilePath.optional().describe("Its name; by default its host and path."),
  }),
  output: Sync,
  creates: true,
  run: syncs.addSync,
});

export const changeSource = defineOperation({
  id: "changeSource",
  summary: "Change how the server reads a source, and read it again",
  method: "PATCH",
  path: "/clients/{client}/sources",
  access: { role: "owner" },
  input: Choices.omit({ root: true }).extend({
    source: FilePath,
    ref: filledText(500).nullish().describe("`null` for the default branch."),
    token: Token.nullish().describe("`null` removes it."),
    restore_erased: z.boolean().optional().describe("Read again the documents that were erased."),
  }),
  output: Sync,
  run: syncs.changeSync,
});

export const listSyncs = defineOperation({
  id: "listSyncs",
  summary: "The sources that the server reads: their progress, last change and error",
  method: "GET",
  path: "/clients/{client}/syncs",
  access: { role: "reader" },
  input: z.object({ client: ClientName }),
  output: z.object({
    syncs: z.array(Sync),
    enabled: z.boolean().describe("False while AIM_SOURCE_HOSTS lists no host."),
    keeps_secrets: z.boolean().describe("False while AIM_SECRET_KEY is unset: no token, and no webhook."),
    hosts: z.array(z.string()).optional().describe("For an administrator."),
  }),
  run: syncs.listClientSyncs,
});

export const requestSyncs = defineOperation({
  id: "requestSyncs",
  summary: "Have the server read its sources again, starting now",
  method: "POST",
  path: "/clients/{client}/syncs",
  access: { role: "editor" },
  input: OneSource.partial({ source: true }),
  output: z.object({ syncs: z.array(Sync) }),
  run: syncs.requestSyncs,
});

export const createWebhook = defineOperation({
  id: "createWebhook",
  summary: "Make the address and secret with which a forge announces pushes, in place of the earlier secret",
  method: "POST",
  path: "/clients/{client}/webhooks",
  access: { role: "owner" },
  input: OneSource,
  output: z.object({ source: z.string(), url: z.string(), secret: z.string().describe("Shown this once.") }),
  creates: true,
  run: webhooks.createWebhook,
});

export const removeWebhook = defineOperation({
  id: "removeWebhook",
  summary: "Stop taking a source's webhook",
  method: "DELETE",
  path: "/clients/{client}/webhooks",
  access: { role: "owner" },
  input: OneSource,
  output: Removed,
  run: webhooks.removeWebhook,
});
