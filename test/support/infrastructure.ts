import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { programPath } from "./needs.js";
import { scratchFolder, writeFiles } from "./scratch.js";
import { until } from "./until.js";

export async function connectTo(t, url) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  t.after(() => client.end());
  return client;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Stands between AIM and a test's database. `set` makes it `down` (connections drop), `silent` (they hang) or `up`. */
export async function startRelay(t, databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let state = "up";

  const server = createServer({ allowHalfOpen: true }, (near) => {
    if (state === "down") return near.destroy();
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("data", (bytes) => state === "up" && to.write(bytes));
      from.on("end", () => state === "up" && to.end());
      from.on("error", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const set = (next) => {
    if (next !== "silent") for (const socket of sockets) socket.destroy();
    state = next;
  };
  t.after(() => {
    server.close();
    set("down");
  });
  url.host = `127.0.0.1:${server.address().port}`;
  return { url: url.href, set };
}

/** A PostgreSQL server for one test, which may stop it without disturbing the others. */
export async function startOwnPostgres(t) {
  const folder = mkdtempSync(join(tmpdir(), "aim-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const options = { cwd: folder, stdio: "ignore", ...(process.getuid() === 0 && { uid: idOf("-u"), gid: idOf("-g") }) };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  execFileSync(programPath("initdb"), ["-D", "data", "-U", "aim", "-A", "trust", "-E", "UTF8", "--no-sync"], options);

  const port = await freePort();
  const url = `postgres://aim@127.0.0.1:${port}/postgres`;
  let stop = async (_signal) => {};
  async function start() {
    const settings = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-c", "fsync=off"];
    const server = spawn(programPath("postgres"), settings, options);
    const ended = once(server, "exit");
    stop = (signal) => Promise.all([ended, server.kill(signal)]);
    await until(() => connectTo(t, url));
  }
  t.after(async () => {
    await stop("SIGQUIT");
    rmSync(folder, { recursive: true });
  });
  await start();
  return { url, start, shutDown: () => stop("SIGINT"), crash: () => stop("SIGQUIT") };
}

/** nginx with the shipped configuration, before two servers. Each answer names those that it tried in `x-upstream`. */
export async function startNginx(t, urls) {
  const port = await freePort();
  const folder = scratchFolder();
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const site = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/aim-(\d):4747/g, (_, n) => new URL(urls[n - 1]).host)
    .replace("listen 8080", `listen 127.0.0.1:${port}`);
  writeFiles(folder, {
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log off; ${paths.join(" ")}
        add_header x-upstream $upstream_addr always;
        ${site}
      }`,
  });
  const nginx = spawn(programPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  t.after(() => nginx.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  await until(async () => (await fetch(`${url}/healthz`)).ok);
  return url;
}
