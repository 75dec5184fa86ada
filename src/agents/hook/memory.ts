import { hash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { prepareFolder } from "./cache-folder.js";
import type { Conversation } from "./event.js";

/** A hash, so that the hook's memory holds none of a client's text. */
export const toMemoryKey = (...parts: string[]) => hash("sha256", parts.join("\n")).slice(0, 16);

/**
 * What one conversation was shown. Hooks run concurrently, so each appends one line of keys, and the first line that
 * holds a key wins it. This needs no lock, which could block a hook or be left behind.
 */
export class Memory {
  readonly #file: string;

  constructor(folder: string, { session, subagent }: Conversation) {
    this.#file = join(folder, toMemoryKey(session, subagent));
  }

  #text(): string {
    return existsSync(this.#file) ? readFileSync(this.#file, "utf8") : "";
  }

  listKnown(): string[] {
    return this.#text()
      .split("\n")
      .flatMap((line) => line.split(" ").slice(1));
  }

  /** Records the keys, and returns those that no other run claimed first. */
  claim(keys: string[]): Set<string> {
    if (!existsSync(this.#file)) prepareFolder(dirname(this.#file));
    const run = `${process.pid}-${process.hrtime.bigint()}`;
    appendFileSync(this.#file, `${[run, ...keys].join(" ")}\n`);
    const earlier = new Set(this.#text().split(run)[0]?.split(/\s/));
    return new Set(keys.filter((key) => !earlier.has(key)));
  }

  forget(): void {
    rmSync(this.#file, { force: true });
  }
}
