import type { z } from "zod";
import type { Operation } from "../../../api/operation.js";
import type * as activity from "../../../api/operations/activity.js";
import type * as answers from "../../../api/operations/answers.js";
import type * as clients from "../../../api/operations/clients.js";
import type * as conflicts from "../../../api/operations/conflicts.js";
import type * as corrections from "../../../api/operations/corrections.js";
import type * as curation from "../../../api/operations/curation.js";
import type * as drift from "../../../api/operations/drift.js";
import type * as facts from "../../../api/operations/facts.js";
import type * as keys from "../../../api/operations/keys.js";
import type * as people from "../../../api/operations/people.js";
import type * as sources from "../../../api/operations/sources.js";
import type * as syncs from "../../../api/operations/syncs.js";
import type * as triage from "../../../api/operations/triage.js";
import { request } from "./request.js";

export const API = "/api/v1";

/** A REST operation as a function, typed by the server's own schemas. Only their types reach the browser. */
function operation<O extends Pick<Operation, "input" | "output">>(method: Operation["method"], template: string) {
  return (input: z.input<O["input"]>): Promise<z.output<O["output"]>> => {
    const { version, ...fields }: Record<string, unknown> = input;
    const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = encodeURIComponent(String(fields[name]));
      delete fields[name];
      return value;
    });
    if (method !== "GET" && method !== "DELETE")
      return request(method, API + path, fields, version === undefined ? {} : { "if-match": `"${version}"` });

    const pairs = Object.entries(fields).flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => [name, String(item)]),
    );
    return request(method, `${API}${path}?${new URLSearchParams(pairs)}`);
  };
}

export const api = {
  me: operation<typeof people.me>("GET", "/me"),
  overview: operation<typeof clients.overview>("GET", "/overview"),
  addClient: operation<typeof clients.addClient>("POST", "/clients"),
  removeClient: operation<typeof clients.removeClient>("DELETE", "/clients/{client}"),
  setClient: operation<typeof clients.setClient>("PATCH", "/clients/{client}"),

  conventions: operation<typeof answers.conventions>("GET", "/clients/{client}/conventions"),
  search: operation<typeof answers.search>("GET", "/clients/{client}/search"),
  runbook: operation<typeof answers.runbook>("GET", "/clients/{client}/runbook"),
  contextPack: operation<typeof answers.contextPack>("GET", "/clients/{client}/context-pack"),

  listFacts: operation<typeof facts.listFacts>("GET", "/clients/{client}/facts"),
  showFact: operation<typeof facts.showFact>("GET", "/clients/{client}/facts/{id}"),
  factHistory: operation<typeof facts.factHistory>("GET", "/clients/{client}/facts/{id}/history"),
  addFact: operation<typeof facts.addFact>("POST", "/clients/{client}/facts"),
  addPassage: operation<typeof facts.addPassage>("POST", "/clients/{client}/passages"),
  editFact: operation<typeof facts.editFact>("PATCH", "/clients/{client}/facts/{id}"),
  reviewFacts: operation<typeof facts.reviewFacts>("POST", "/clients/{client}/reviews"),
  correctFacts: operation<typeof corrections.correctFacts>("POST", "/clients/{client}/corrections"),
  editProposal: operation<typeof corrections.editProposal>("PATCH", "/clients/{client}/proposals/{id}"),
  withdrawProposal: operation<typeof corrections.withdrawProposal>("DELETE", "/clients/{client}/proposals/{id}"),
  undoCuration: operation<typeof curation.undoCuration>("DELETE", "/clients/{client}/curation"),
  listDrift: operation<typeof drift.listDrift>("GET", "/clients/{client}/drift"),
  dismissDrift: operation<typeof drift.dismissDrift>("POST", "/clients/{client}/drift/dismiss"),
  listConflicts: operation<typeof conflicts.listConflicts>("GET", "/clients/{client}/conflicts"),
  settleConflict: operation<typeof conflicts.settleConflict>("POST", "/clients/{client}/conflicts/settle"),
  reopenConflict: operation<typeof conflicts.reopenConflict>("POST", "/clients/{client}/conflicts/reopen"),

  listSources: operation<typeof sources.listSources>("GET", "/clients/{client}/sources"),
  removeSource: operation<typeof sources.removeSource>("DELETE", "/clients/{client}/sources"),
  listDocuments: operation<typeof sources.listDocuments>("GET", "/clients/{client}/documents"),
  showDocument: operation<typeof sources.showDocument>("GET", "/clients/{client}/document"),
  removeDocument: operation<typeof sources.removeDocument>("DELETE", "/clients/{client}/document"),

  listSyncs: operation<typeof syncs.listSyncs>("GET", "/clients/{client}/syncs"),
  requestSyncs: operation<typeof syncs.requestSyncs>("POST", "/clients/{client}/syncs"),
  addSource: operation<typeof syncs.addSource>("POST", "/clients/{client}/sources"),
  changeSource: operation<typeof syncs.changeSource>("PATCH", "/clients/{client}/sources"),
  createWebhook: operation<typeof syncs.createWebhook>("POST", "/clients/{client}/webhooks"),
  removeWebhook: operation<typeof syncs.removeWebhook>("DELETE", "/clients/{client}/webhooks"),

  served: operation<typeof activity.served>("GET", "/clients/{client}/served"),
  setKind: operation<typeof sources.setKind>("PUT", "/clients/{client}/kinds"),
  reach: operation<typeof triage.reach>("GET", "/clients/{client}/reach"),
  documentTree: operation<typeof triage.documentTree>("GET", "/clients/{client}/document-tree"),
  listFiles: operation<typeof triage.listFiles>("GET", "/clients/{client}/files"),
  inspectFile: operation<typeof triage.inspectFile>("GET", "/clients/{client}/file"),
  fileGroups: operation<typeof triage.fileGroups>("GET", "/clients/{client}/file-groups"),
  previewScope: operation<typeof triage.previewScope>("POST", "/clients/{client}/scope-previews"),

  usage: operation<typeof activity.usage>("GET", "/clients/{client}/usage"),
  listMembers: operation<typeof people.listMembers>("GET", "/clients/{client}/members"),
  invite: operation<typeof people.invite>("POST", "/clients/{client}/invitations"),
  setMember: operation<typeof people.setMember>("PUT", "/clients/{client}/members/{user}"),
  removeMember: operation<typeof people.removeMember>("DELETE", "/clients/{client}/members/{user}"),
  listKeys: operation<typeof keys.listKeys>("GET", "/keys"),
  createKey: operation<typeof keys.createKey>("POST", "/keys"),
  revokeKey: operation<typeof keys.revokeKey>("DELETE", "/keys/{id}"),
};

export type Question<Name extends keyof typeof api> = Parameters<(typeof api)[Name]>[0];
export type Answer<Name extends keyof typeof api> = Awaited<ReturnType<(typeof api)[Name]>>;

export type Me = Answer<"me">;
export type ClientOverview = Answer<"overview">["clients"][number];
export type Fact = Answer<"showFact">;
export type Place = Fact["provenance"][number];
export type Conflict = Answer<"listConflicts">["conflicts"][number];
