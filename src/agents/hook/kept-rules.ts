// Rules that the hook keeps on disk: to spare it opening a store, and to stand in for a server that can't be reached.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { locateHookFolder, prepareFolder } from "./cache-folder.js";
import { toMemoryKey } from "./memory.js";

/** Raise it when what is kept changes shape. */
const FORMAT = "4";

/** One value, which is found again by the same `names`. */
export class KeptRules<Value> {
  readonly #file: string;

  constructor(...names: string[]) {
    this.#file = join(locateHookFolder("rules"), toMemoryKey(FORMAT, ...names));
  }

  /** A file that is missing or damaged holds nothing. */
  read(): Value | undefined {
    try {
      return JSON.parse(readFileSync(this.#file, "utf8"));
    } catch {
      return undefined;
    }
  }

  save(value: Value): void {
    prepareFolder(dirname(this.#file));
    writeFileSync(`${this.#file}.${process.pid}`, JSON.stringify(value), { mode: 0o600 });
    renameSync(`${this.#file}.${process.pid}`, this.#file);
  }

  delete(): void {
    rmSync(this.#file, { force: true });
  }
}

/** What was deleted from a store must not live on here. */
export function deleteKeptRules(): void {
  if (existsSync(locateHookFolder("rules"))) rmSync(locateHookFolder("rules"), { recursive: true, force: true });
}
