export const repositories = [
  `create table outlines (
    source_id text primary key references sources on delete cascade,
    digest text not null,
    outline text not null
  )`,
  "alter table documents add column kind text not null default 'guide'",
  "alter table documents add column kind_reason text not null default 'read by an earlier release'",
  "alter table documents add column loaded_as text",
  "update documents set kind = 'record' where record is not null",
  `create table kind_choices (
    source_id text not null references sources on delete cascade,
    path text not null,
    chooser text not null,
    kind text not null,
    actor text not null,
    primary key (source_id, path, chooser)
  )`,
  `create table curated_sections (
    source_id text not null references sources on delete cascade,
    digest text not null,
    primary key (source_id, digest)
  )`,
  `create table curation_batches (
    source_id text not null references sources on delete cascade,
    id text not null,
    manifest text not null,
    created_at text not null,
    primary key (source_id, id)
  )`,
  "alter table facts add column curated text",
  "alter table facts add column held_back text",
  "alter table facts add column reviewed text",
  `create table inventories (
    source_id text primary key references sources on delete cascade,
    inventory text not null
  )`,
  "alter table facts add column doubts text",
  "alter table facts add column dismissed_doubts text",
  `create table syncs (
    id text primary key,
    client_id text not null references clients on delete cascade,
    name text not null,
    kind text not null,
    url text not null,
    settings text not null,
    credentials text,
    webhook_secret text,
    stamp text,
    due_at text,
    requested integer not null,
    lease_id text,
    lease_until text,
    progress text,
    failures integer not null,
    failure text,
    checked_at text,
    last_change text,
    unique (client_id, name)
  )`,
  "create index syncs_by_due_time on syncs (due_at)",
  `create table invitations (
    client_id text not null,
    user_id text not null,
    hash text not null unique,
    sent_by text references users on delete cascade,
    expires_at text not null,
    primary key (client_id, user_id),
    foreign key (client_id, user_id) references members (client_id, user_id) on delete cascade
  )`,
  "alter table sessions add column client_id text references clients on delete cascade",
  `create table former_citations (
    client_id text not null,
    source text not null,
    path text not null,
    hex text not null,
    primary key (client_id, hex, source, path),
    foreign key (client_id, hex) references facts (client_id, hex) on delete cascade
  )`,
  `create table deliveries (
    client_id text not null references clients on delete cascade,
    day text not null,
    caller text not null,
    tool text not null,
    fact_id text not null,
    count integer not null,
    first_at text not null,
    last_at text not null,
    primary key (client_id, day, caller, tool, fact_id)
  )`,
];
