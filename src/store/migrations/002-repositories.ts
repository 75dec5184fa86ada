export const repositories = [
  `create table outlines (
    source_id text primary key references sources on delete cascade,
    digest text not null,
    outline text not null
  )`,
  "alter table documents add column kind text not null default 'guide'",
  "alter table documents add column kind_reason text not null default 'read by an earlier release'",
  "update documents set kind = 'record' where record is not null",
  `create table kind_choices (
    source_id text not null references sources on delete cascade,
    path text not null,
    chooser text not null,
    kind text not null,
    actor text not null,
    primary key (source_id, path, chooser)
  )`,
  "alter table facts add column held_back text",
  "alter table facts add column reviewed text",
];
