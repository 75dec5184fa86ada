import type { Operation } from "./operation.js";
import * as activity from "./operations/activity.js";
import * as answers from "./operations/answers.js";
import * as clients from "./operations/clients.js";
import * as conflicts from "./operations/conflicts.js";
import * as corrections from "./operations/corrections.js";
import * as curation from "./operations/curation.js";
import * as drift from "./operations/drift.js";
import * as facts from "./operations/facts.js";
import { importFacts } from "./operations/import.js";
import * as keys from "./operations/keys.js";
import * as people from "./operations/people.js";
import { rules } from "./operations/rules.js";
import * as sources from "./operations/sources.js";
import * as syncs from "./operations/syncs.js";
import * as triage from "./operations/triage.js";
import * as upload from "./operations/upload.js";

/** The route table, under the headings that OpenAPI shows. */
export const OPERATION_GROUPS: Record<string, Operation[]> = {
  Answers: [...Object.values(answers), rules],
  Facts: [
    ...Object.values(facts),
    ...Object.values(corrections),
    importFacts,
    ...Object.values(conflicts),
    ...Object.values(drift),
  ],
  Documents: [...Object.values(upload), ...Object.values(sources), ...Object.values(syncs)],
  Triage: Object.values(triage),
  Curation: Object.values(curation),
  Clients: Object.values(clients),
  People: [...Object.values(people), ...Object.values(keys)],
  Activity: Object.values(activity),
};

export const OPERATIONS = Object.values(OPERATION_GROUPS).flat();
