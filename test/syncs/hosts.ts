// Hosts of sources, on loopback: git's own HTTP server, and a stand-in for Confluence.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { devNull } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const OWN_GIT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };

/** A server that notes each request. `intercept`, when set, may answer in its place by returning true. */
export async function startHost(t, answer = (_, response) => response.writeHead(404).end()) {
  const host = { requests: [], intercept: undefined, name: "", url: "" };
  const server = createServer(async (request, response) => {
    host.requests.push({ url: request.url, authorization: request.headers.authorization });
    if (!(await host.intercept?.(request, response))) answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  host.name = `127.0.0.1:${server.address().port}`;
  host.url = `http://${host.name}`;
  return host;
}

const passwordIn = (authorization = "") =>
  Buffer.from(authorization.replace("Basic ", ""), "base64").toString().split(":")[1];

/** `git http-backend`, behind a token if one is given. */
export async function startForge(t, token = undefined) {
  const root = scratchFolder();
  const host = await startHost(t, async (request, response) => {
    if (token && passwordIn(request.headers.authorization) !== token) {
      return response.writeHead(401, { "www-authenticate": 'Basic realm="forge"' }).end();
    }
    const [path, query = ""] = request.url.split("?");
    const env = {
      ...OWN_GIT,
      ...{ GIT_PROJECT_ROOT: root, GIT_HTTP_EXPORT_ALL: "1", PATH_INFO: path, QUERY_STRING: query },
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: request.headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    request.pipe(backend.stdin.on("error", () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const lines = output.toString("latin1", 0, end).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  });

  function addRepository(name, files) {
    const folder = join(root, `${name}.git`);
    mkdirSync(folder);
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
    const git = (...args) =>
      execFileSync("git", ["-C", folder, ...identity, ...args], {
        env: OWN_GIT,
        encoding: "utf8",
        stdio: "pipe",
      }).trim();
    const push = (changed) => {
      writeFiles(folder, changed);
      git("add", "--all");
      git("commit", "--allow-empty", "--message=Change");
      return git("rev-parse", "HEAD");
    };
    git("init", "--initial-branch=main");
    push(files);
    return { url: `${host.url}/${name}.git`, folder, git, push };
  }
  return Object.assign(host, { addRepository });
}

const PAGES_PER_ANSWER = 2;

/**
 * The space ENG, as Atlassian describes the APIs of Cloud (v2) and Data Center. It lowers `limit`, as a site may.
 * A page is `{id, title, body}`, and may have a `version`, `status` and `parentId`. Cloud's `folders` are
 * `{id, title, parentId}`.
 */
export async function startConfluence(t, edition, authorization, pages) {
  const context = edition === "cloud" ? "/wiki" : "/confluence";
  const describe = ({ id, title, status = "current", version = 1 }) => ({
    id,
    title,
    status,
    version: { number: version },
  });
  const withBody = (id) => {
    const page = site.pages.find((each) => each.id === id);
    return page && { ...describe(page), body: { storage: { value: page.body, representation: "storage" } } };
  };
  const slice = (all, from, next) => ({
    results: all.slice(from, from + PAGES_PER_ANSWER),
    _links: from + PAGES_PER_ANSWER < all.length ? { next: next(from + PAGES_PER_ANSWER) } : {},
  });

  const describeParent = ({ parentId = null }) => ({
    parentId,
    parentType: parentId && (site.folders.some(({ id }) => id === parentId) ? "folder" : "page"),
  });

  function answerCloud(path, query) {
    const folder = site.folders.find(({ id }) => path === `/api/v2/folders/${id}`);
    if (folder) return { ...folder, ...describeParent(folder), type: "folder" };
    if (path === "/api/v2/spaces") return { results: query.get("keys") === "ENG" ? [{ id: "98", key: "ENG" }] : [] };
    if (path !== "/api/v2/spaces/98/pages") {
      return query.get("body-format") === "storage" && withBody(/^\/api\/v2\/pages\/(\d+)$/.exec(path)?.[1]);
    }
    const listed = site.pages.map((page) => ({ ...describe(page), ...describeParent(page) }));
    const from = Number(atob(query.get("cursor") ?? ""));
    return slice(
      listed,
      from,
      (at) => `${site.linkHost}/wiki${path}?limit=2&cursor=${encodeURIComponent(btoa(`${at}`))}`,
    );
  }

  function answerDataCenter(path, query) {
    if (path === "/rest/api/space/ENG") return { id: 98, key: "ENG" };
    if (path !== "/rest/api/content" || query.get("spaceKey") !== "ENG") {
      return query.get("expand") === "body.storage" && withBody(/^\/rest\/api\/content\/(\d+)$/.exec(path)?.[1]);
    }
    const listed = site.pages
      .map((page) => ({ ...describe(page), ancestors: page.parentId ? [{ id: page.parentId }] : [] }))
      .filter(({ status }) => status === "current");
    return slice(
      listed,
      Number(query.get("start")),
      (at) => `${site.linkHost}${path}?spaceKey=ENG&limit=2&start=${at}`,
    );
  }

  const host = await startHost(t, (request, response) => {
    if (request.headers.authorization !== authorization) return response.writeHead(401).end();
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const body = (edition === "cloud" ? answerCloud : answerDataCenter)(pathname.slice(context.length), searchParams);
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(body || {}));
  });
  const site = Object.assign(host, {
    pages,
    folders: [],
    linkHost: "",
    base: host.url + context,
    spaceUrl: `${host.url}${context}/${edition === "cloud" ? "spaces/ENG/overview" : "display/ENG"}`,
    /** The ids of the pages whose body was asked for since the last call. */
    takeReads: () => host.requests.splice(0).flatMap(({ url }) => /(?:pages|content)\/(\d+)/.exec(url)?.[1] ?? []),
  });
  return site;
}
