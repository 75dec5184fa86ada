import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import type { RemoteKind, SourceKind } from "../common/source-kinds.js";
import type { DocumentKind, FactType, Language, Review } from "../facts/vocabulary.js";

export const ROLES = ["reader", "editor", "owner"] as const;
export type Role = (typeof ROLES)[number];

/** The rows as the migrations leave them, each table after those it refers to. */
export interface Tables {
  aim_schema: { version: number };
  clients: {
    id: string;
    slug: string;
    name: string;
    mission: string;
    description: string;
    repos: string;
    language: Language;
    approved_only: number;
    allow_model: number;
    revision: string;
    text_revision: string;
    changes: number;
    created_at: string;
  };
  users: { id: string; name: string; display_name: string | null; admin: number; created_at: string };
  members: { client_id: string; user_id: string; role: Role };
  api_keys: {
    id: string;
    hash: string;
    user_id: string;
    name: string;
    client_id: string | null;
    read_only: number;
    created_at: string;
    expires_at: string | null;
    last_used_at: string | null;
  };
  sessions: {
    hash: string;
    kind: string;
    user_id: string;
    key_id: string | null;
    client_id: string | null;
    claims: string;
    expires_at: string;
  };
  sources: {
    id: string;
    client_id: string;
    name: string;
    kind: SourceKind;
    location: string;
    options: string;
    repo: string | null;
    commit_id: string | null;
    extractor: string;
    read_at: string;
    read_by: string;
  };
  documents: {
    id: string;
    source_id: string;
    path: string;
    fingerprint: string;
    format: string;
    title: string;
    language: Language;
    converted: number;
    page_starts: string | null;
    loaded_as: string | null;
    images: string;
    record: string | null;
    retired: string | null;
    commit_id: string | null;
    link_template: string | null;
    updated_at: string;
    text: string;
    kind: DocumentKind;
    kind_reason: string;
  };
  outlines: { source_id: string; digest: string; outline: string };
  inventories: { source_id: string; inventory: string };
  kind_choices: { source_id: string; path: string; chooser: "person" | "agent"; kind: DocumentKind; actor: string };
  curated_sections: { source_id: string; digest: string };
  curation_batches: { source_id: string; id: string; manifest: string; created_at: string };
  images: { source_id: string; path: string; digest: string; media_type: string; base64: string };
  passages: { document_id: string; position: number; client_id: string; hex: string; passage: string };
  facts: {
    client_id: string;
    hex: string;
    id: string;
    type: FactType;
    review: Review;
    version: number;
    changed_in: number;
    extractor: string;
    added_at: string;
    added_by: string | null;
    stale_since: string | null;
    stale_reason: string | null;
    replaced_by: string | null;
    replaces: string | null;
    edits: string;
    curated: string | null;
    extracted: string;
    provenance: string;
    held_back: string | null;
    reviewed: string | null;
    doubts: string | null;
    dismissed_doubts: string | null;
  };
  fact_events: {
    id: string;
    client_id: string;
    hex: string;
    at: string;
    actor: string;
    action: string;
    changes: string;
  };
  conflicts: {
    client_id: string;
    a: string;
    b: string;
    kind: "disagreement" | "duplicate";
    reason: string;
    dismissed: number;
  };
  audit: { id: string; client_id: string | null; at: string; actor: string; action: string; detail: string };
  usage: { client_id: string; day: string; kind: "call" | "fact" | "miss" | "topic"; subject: string; count: number };
  syncs: {
    id: string;
    client_id: string;
    name: string;
    kind: RemoteKind;
    url: string;
    settings: string;
    credentials: string | null;
    webhook_secret: string | null;
    stamp: string | null;
    due_at: string | null;
    requested: number;
    lease_id: string | null;
    lease_until: string | null;
    progress: string | null;
    failures: number;
    failure: string | null;
    checked_at: string | null;
    last_change: string | null;
  };
  invitations: { client_id: string; user_id: string; hash: string; sent_by: string | null; expires_at: string };
  former_citations: { client_id: string; source: string; path: string; hex: string };
  deliveries: {
    client_id: string;
    day: string;
    caller: string;
    tool: string;
    fact_id: string;
    count: number;
    first_at: string;
    last_at: string;
  };
  model_cache: { client_id: string; key: string; reply: string; created_at: string };
}

/** The store, or one transaction on it. */
export type Db = Kysely<Tables>;

/** Rows to a statement: far below either engine's limit on parameters. */
export const BATCH = 200;

export const generateId = () => randomBytes(8).toString("hex");

let lastTick = 0;

/** An id that sorts by time, and in order of creation within a process. */
export function generateOrderedId(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return lastTick.toString(16).padStart(14, "0") + randomBytes(3).toString("hex");
}

export const now = () => new Date().toISOString();

export const fromJson = <T>(text: string | null): T | undefined => (text === null ? undefined : JSON.parse(text));

export const toJson = (value: unknown): string | null => (value === undefined ? null : JSON.stringify(value));
