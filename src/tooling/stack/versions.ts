import type { Repository } from "../repository.js";
import { ECOSYSTEMS } from "./manifests.js";

export const IS_VERSIONED = /^[\s<>=~^v]*\d/;

/** Before 1.0, the second number tells releases apart. */
export function shortenVersion(range: string, precision: number): string {
  const shorten = (option: string) => {
    const [, sign, numbers] =
      /(?:^|[\s,])(>=?|[=~^v>]*) *(\d+(?:\.\d+)*)/.exec(option.replace(/<=? *[\d.]+/g, "")) ?? [];
    const kept = numbers?.split(".", numbers.startsWith("0.") ? 2 : precision).join(".");
    return kept ? [sign?.startsWith(">") ? `${kept}+` : kept] : [];
  };
  return [...new Set(range.slice(0, 100).split(/\|+/).flatMap(shorten))].join("/");
}

/** Each version that a manifest gives to a language or a package, once, with the first place that gives it. */
export async function listVersions(repository: Repository) {
  const found = new Map<string, { name: string; version: string; path: string; line: number }>();
  for (const { manifest, catalogue, read } of ECOSYSTEMS) {
    for (const path of repository.named(manifest)) {
      for (const [key, node] of await read(repository, path)) {
        if (!node?.text || !/^.{1,200}$/.test(key) || !IS_VERSIONED.test(node.text)) continue;
        const { name = key, precision = 1 } = catalogue.get(key.toLowerCase()) ?? {};
        const version = shortenVersion(node.text, precision).slice(0, 100);
        if (version && !found.has(name + version))
          found.set(name + version, { name, version, path: node.file.path, line: node.first });
      }
    }
  }
  return [...found.values()];
}
