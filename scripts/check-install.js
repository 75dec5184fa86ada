// Installs the last commit as users do, from a packed file and from a git URL, on the Node that runs this script.
// Each install must be light, serve the example with its console, and read an upload in its own process.
// Usage: node scripts/check-install.js [version of npm, such as 12]
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const MB = 1024 * 1024;
const MAX_INSTALL_MB = 100;

const scratch = mkdtempSync(join(tmpdir(), "aim-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const env = {
  ...process.env,
  PATH: [join(scratch, "npm/node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
};
const npm = (args, cwd) => execFileSync("npm", [...args, "--loglevel=error"], { cwd, env, encoding: "utf8" });

async function printedByUp(child) {
  let printed = "";
  for await (const text of child.stdout.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    printed += text;
    if (printed.includes("Ctrl-C")) return printed;
  }
  throw new Error(`aim up ended early: ${printed}`);
}

async function checkServer(url, key) {
  const get = async (path, init) => {
    const response = await fetch(url + path, init);
    assert.equal(response.status, 200, path);
    return response.text();
  };
  const page = await get("/");
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)];
  assert.equal(assets.length, 2, "The console's page names a script and a style sheet.");
  for (const [, path] of assets) await get(path);

  const headers = { authorization: `Bearer ${key}` };
  const params = { name: "conventions", arguments: { client: "nordwind", path: "internal/api/orders.go" } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const answer = await get("/mcp", {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body,
  });
  assert.ok(JSON.parse(answer).result.structuredContent.specific.length > 0);

  const form = new FormData();
  for (const extension of ["html", "rst", "adoc", "csv"]) {
    form.append("file", new Blob(["Never commit a private key."]), `rules.${extension}`);
  }
  const report = await get("/api/v1/clients/nordwind/documents", { method: "POST", headers, body: form });
  const { documents, facts } = JSON.parse(report);
  assert.deepEqual([documents.read, facts.added], [4, 1], report);
}

/** The room that it takes on disk, as `du` counts it. */
function measureMegabytes(folder) {
  const blocks = readdirSync(folder, { recursive: true }).map((path) => lstatSync(join(folder, path)).blocks);
  return Math.round((blocks.reduce((sum, count) => sum + count) * 512) / MB);
}

async function checkInstall(name, from, flags) {
  const prefix = join(scratch, name);
  npm(["install", ...flags, "--prefix", prefix, "--no-audit", "--no-fund", "--prefer-offline", from], scratch);
  const megabytes = measureMegabytes(prefix);
  assert.ok(megabytes < MAX_INSTALL_MB, `The install takes ${megabytes} MB.`);
  const child = spawn(
    join(prefix, flags.includes("--global") ? "bin" : "node_modules/.bin", "aim"),
    ["up", "--port", "0"],
    {
      cwd: scratch,
      env: { ...env, AIM_DATABASE_URL: join(prefix, "data", "aim.db") },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const closed = once(child, "close");
  try {
    const printed = await printedByUp(child);
    await checkServer(/http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0], /aimk_\w+/.exec(printed)[0]);
  } finally {
    child.kill();
    await closed;
  }
  console.log(
    `Node ${process.version}, npm ${npm(["--version"]).trim()}: the ${name} install serves, and takes ${megabytes} MB.`,
  );
}

const [npmVersion] = process.argv.slice(2);
if (npmVersion)
  npm(["install", "--prefix", join(scratch, "npm"), "--no-audit", "--no-fund", `npm@${npmVersion}`], scratch);

const clone = join(scratch, "aim.git");
execFileSync("git", ["clone", "--quiet", "--bare", ".", clone]);
const url = `git+${pathToFileURL(clone)}`;
await checkInstall("global-git", url, ["--global", "--install-links", "--allow-git=root"]);
await checkInstall("project-git", url, ["--allow-git=root"]);
const packed = npm(["pack", "--pack-destination", scratch], ".").trim().split("\n").at(-1);
await checkInstall("packed", join(scratch, packed), ["--global"]);
