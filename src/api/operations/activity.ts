import { z } from "zod";
import { ClientName, filledText } from "../../facts/questions.js";
import { FACT_TYPES } from "../../facts/vocabulary.js";
import { readAudit } from "../../services/audit.js";
import { listServed } from "../../services/usage/deliveries.js";
import { USAGE_KEPT_DAYS } from "../../services/usage/recorder.js";
import { reportUsage } from "../../services/usage/report.js";
import { limit } from "../fields.js";
import { defineOperation } from "../operation.js";

const counted = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object({ ...shape, count: z.number() }));
const CountedFacts = counted({ id: z.string(), type: z.enum(FACT_TYPES), statement: z.string() });

const AuditQuestion = z.object({
  limit: limit(100, 1000),
  before: filledText(40).optional().describe("An answer's `next_before`."),
});

const AuditPage = z.object({
  entries: z.array(
    z.object({
      id: z.string(),
      at: z.string(),
      actor: z.string(),
      action: z.string(),
      client: z.string().optional(),
      detail: z.record(z.string(), z.unknown()),
    }),
  ),
  next_before: z.string().optional(),
});

export const usage = defineOperation({
  id: "usage",
  summary: "What agents asked of a client, and what they were served",
  method: "GET",
  path: "/clients/{client}/usage",
  access: { role: "editor" },
  input: z.object({ client: ClientName, days: limit(30, USAGE_KEPT_DAYS), limit: limit(20, 1000) }),
  output: z.object({
    since: z.string(),
    calls: z.number(),
    by_day: counted({ day: z.string() }),
    by_tool: counted({ tool: z.string() }),
    by_user: counted({ user: z.string() }),
    most_served: CountedFacts,
    never_served: CountedFacts,
    never_served_total: z.number(),
    empty_searches: counted({
      query: z.string(),
      tool: z.literal("runbook").optional().describe("Absent for `search`."),
    }),
  }),
  run: reportUsage,
});

const Day = z.iso.date("must be a date such as 2030-01-31").optional();

export const served = defineOperation({
  id: "served",
  summary: "Who was served which of a client's facts, and when, oldest first",
  method: "GET",
  path: "/clients/{client}/served",
  access: { role: "owner" },
  input: z.object({
    client: ClientName,
    since: Day.describe("The first day, in UTC."),
    until: Day.describe("The last day, in UTC."),
    user: filledText(200).optional(),
    limit: limit(1000, 5000),
    after: filledText(2000).optional().describe("An answer's `next_after`."),
  }),
  output: z.object({
    served: z.array(
      z.object({
        day: z.string(),
        first_at: z.string(),
        last_at: z.string(),
        user: z.string(),
        display_name: z.string().optional(),
        tool: z.string(),
        times: z.number(),
        fact_id: z.string(),
        statement: z.string().optional().describe("As it reads now; absent once the fact is erased."),
        document: z.string().optional(),
      }),
    ),
    next_after: z.string().optional(),
  }),
  run: listServed,
});

export const clientAudit = defineOperation({
  id: "clientAudit",
  summary: "A client's changes and access grants, newest first",
  method: "GET",
  path: "/clients/{client}/audit",
  access: { role: "owner", orAdmin: true },
  input: AuditQuestion.extend({ client: ClientName }),
  output: AuditPage,
  run: readAudit,
});

export const serverAudit = defineOperation({
  id: "serverAudit",
  summary: "Changes to users and keys, and removed clients, newest first",
  method: "GET",
  path: "/audit",
  access: { role: "admin" },
  input: AuditQuestion,
  output: AuditPage,
  run: readAudit,
});
