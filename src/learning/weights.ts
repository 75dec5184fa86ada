import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Model } from "./linear.js";

/** In the order in which they are applied, and so fitted. */
export const MODEL_NAMES = ["kind", "fact", "type", "use", "breadth", "scope", "scopeWithoutOutline"] as const;
export type ModelName = (typeof MODEL_NAMES)[number];
export type Weights = Record<ModelName, Model>;

/** Written by `npm run fit`. Sources and bundles both lie two folders below the package's root. */
export const WEIGHTS_FILE = new URL("../../model/weights.json", import.meta.url);

export function parseWeights(json: string): Weights {
  const tables = JSON.parse(json);
  return Object.fromEntries(MODEL_NAMES.map((name) => [name, new Map(Object.entries(tables[name] ?? {}))])) as Record<
    ModelName,
    Map<string, number[]>
  >;
}

let loaded: { weights: Weights; version: string } | undefined;

function load() {
  if (!loaded) {
    const json = readFileSync(WEIGHTS_FILE, "utf8");
    loaded = { weights: parseWeights(json), version: hash("sha256", json).slice(0, 12) };
  }
  return loaded;
}

export const loadWeights = (): Weights => load().weights;

/** Changes with every fit, so that stored documents are read again. */
export const readWeightsVersion = (): string => load().version;
