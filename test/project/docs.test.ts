// The manual's reference tables, examples and links, checked against the code.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { OPERATIONS } from "../../src/api/operations.js";
import { buildProgram } from "../../src/cli/program.js";

const listFiles = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

const PAGES = ["README.md", ...listFiles("docs", /\.md$/)];
const SOURCE = listFiles("src", /\.ts$/)
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");
/** Flags of npm, git and the coding agents, which the manual also mentions. */
const FOREIGN_FLAGS = /^--(?:allow-git|install-links|omit|available-tools|safe-mode|sandbox|tools|cli|password|token)$/;

const parsePage = (path) => new MarkdownIt().parse(readFileSync(path, "utf8"), {});
const listCodeSpans = ({ children }) =>
  (children ?? []).filter(({ type }) => type === "code_inline").map(({ content }) => content);
const sortUnique = (items) => [...new Set(items)].sort();
const findInSource = (pattern) => sortUnique(SOURCE.match(pattern));

/** The rows of the table whose first column has this title, as their cells' tokens. */
function readTable(page, title) {
  const tables = [];
  let isInTable = false;
  for (const token of parsePage(page)) {
    if (token.tag === "table") isInTable = token.type === "table_open";
    if (token.type === "table_open") tables.push([]);
    if (token.type === "tr_open") tables.at(-1).push([]);
    if (token.type === "inline" && isInTable) tables.at(-1).at(-1).push(token);
  }
  return tables.find(([header]) => header[0].content === title).slice(1);
}

const readFirstColumn = (page, title) => readTable(page, title).flatMap(([cell]) => listCodeSpans(cell));

/** By full name, such as `key create`. */
const COMMANDS = new Map(
  buildProgram().commands.flatMap((command) =>
    command.commands.length === 0
      ? [[command.name(), command]]
      : command.commands.map((subcommand) => [`${command.name()} ${subcommand.name()}`, subcommand]),
  ),
);
const listFlags = (command) => ["--help", ...command.options.map(({ long }) => long)];

/** Every code span of a page, and every line of its code blocks. */
const listSnippets = (page) =>
  parsePage(page).flatMap((token) =>
    token.type === "fence" ? token.content.replaceAll("\\\n", " ").split("\n") : listCodeSpans(token),
  );

test("docs/cli.md lists every command, and no other", () => {
  const listed = readFirstColumn("docs/cli.md", "Command").flatMap((span) => {
    const [name, subcommands] = span.split(" ");
    return subcommands?.split("|").map((subcommand) => `${name} ${subcommand}`) ?? name;
  });
  assert.deepEqual(listed.sort(), [...COMMANDS.keys()].sort());
});

test("every `aim` command line in the manual names a real command, with flags that it takes", () => {
  const lines = PAGES.flatMap(listSnippets).flatMap(
    (snippet) => snippet.match(/(?<=^aim |\saim )[a-z](?:(?! [#|] | && ).)*/g) ?? [],
  );
  assert.ok(lines.length > 50, `Only ${lines.length} command lines were found.`);
  const wrong = lines.filter((line) => {
    const [name, subcommand] = line.split(" ");
    const command = COMMANDS.get(name) ?? COMMANDS.get(`${name} ${subcommand}`);
    return !command || line.match(/(?<= |\[)--[a-z-]+/g)?.some((flag) => !listFlags(command).includes(flag));
  });
  assert.deepEqual(wrong, []);
});

test("every flag that the manual mentions alone belongs to some command", () => {
  const flags = new Set([...COMMANDS.values()].flatMap(listFlags));
  const mentioned = PAGES.flatMap(parsePage)
    .flatMap(listCodeSpans)
    .flatMap((span) => span.match(/^--[a-z][a-z-]*/) ?? []);
  assert.ok(mentioned.includes("--json"));
  assert.deepEqual(sortUnique(mentioned.filter((flag) => !flags.has(flag) && !FOREIGN_FLAGS.test(flag))), []);
});

test("docs/deploy.md lists every setting, and no other", () => {
  const settings = findInSource(/(?<=[".])AIM_[A-Z_]+\b/g);
  assert.deepEqual(readFirstColumn("docs/deploy.md", "Setting").sort(), settings);
});

test("docs/deploy.md lists every metric of AIM's own, and no other", () => {
  const listed = readFirstColumn("docs/deploy.md", "Metric").filter((name) => !name.endsWith("*"));
  assert.deepEqual(listed.sort(), findInSource(/(?<=name: ")aim_\w+/g));
});

test("docs/rest.md lists every route with its role, and no other", () => {
  const listed = readTable("docs/rest.md", "Role").flatMap(([role, routes]) =>
    listCodeSpans(routes).map((route) => `${role.content} ${route.replace("…", "/clients/{client}").split("?")[0]}`),
  );
  const routes = OPERATIONS.map(
    ({ access: { role }, method, path }) => `${role === "admin" ? "administrator" : role} ${method} ${path}`,
  );
  assert.deepEqual(listed.sort(), routes.sort());
});

test("every source file that the manual names exists", () => {
  const folders = ["src", "test", "scripts", "bench", "evaluation", ...readdirSync("src")];
  const named = PAGES.flatMap(parsePage)
    .flatMap(listCodeSpans)
    .filter((span) => /^[\w/.-]+\/[\w.-]+\.[jt]s$/.test(span) && folders.includes(span.split("/")[0]));
  assert.ok(named.includes("extraction/gate.ts"));
  assert.deepEqual(
    named.filter((path) => !existsSync(path) && !existsSync(join("src", path))),
    [],
  );
});

/** As GitHub makes them from headings. */
const listAnchors = (page) =>
  parsePage(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );

test("every link within the project leads to a file, and to one of its headings if it names one", () => {
  const links = PAGES.flatMap((page) =>
    parsePage(page)
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
      .filter((target) => !/^[a-z]+:/.test(target))
      .map((target) => [page, target]),
  );
  assert.ok(links.length > 100, `Only ${links.length} links were found.`);
  const dead = links.filter(([page, target]) => {
    const [path, anchor] = decodeURI(target).split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor !== undefined && !listAnchors(file).includes(anchor));
  });
  assert.deepEqual(
    dead.map((link) => link.join(": ")),
    [],
  );
});
