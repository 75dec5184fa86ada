import { isRecord } from "./records.js";

/** The part of a JSON Schema that says what shape a value should have. */
export interface Shape {
  type?: unknown;
  enum?: unknown[];
  items?: unknown;
  properties?: Record<string, unknown>;
  required?: string[];
}

/**
 * Coerces the arguments that agents and query strings send: numbers, lists and objects as text, an absent value as null
 * or "", a choice in capitals, a list's name in the singular. Anything else is left for validation to report.
 */
export function readLeniently(value: unknown, shape: Shape): unknown {
  switch (shape.type) {
    case "object":
      return readObject(fromJson(value), shape);
    case "array":
      return toList(fromJson(value)).map((item) => readLeniently(item, shape.items ?? {}));
    case "integer":
    case "number":
      return typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
    case "boolean":
      return typeof value === "string" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
    case "string":
      if (typeof value === "number") return String(value);
      return shape.enum && typeof value === "string" ? value.trim().toLowerCase() : value;
    default:
      return value;
  }
}

function readObject(value: unknown, { properties = {}, required = [] }: Shape): unknown {
  if (!isRecord(value)) return value;
  const isKnown = (name: string) => Object.hasOwn(properties, name);
  const isSingular = (name: string) => !isKnown(name) && isKnown(`${name}s`) && !(`${name}s` in value);
  const fields = Object.entries(value)
    .map(([name, field]) => [isSingular(name) ? `${name}s` : name, field] as const)
    .filter(([name, field]) => required.includes(name) || (field !== null && field !== ""))
    .map(([name, field]) => [name, readLeniently(field, (isKnown(name) && properties[name]) || {})]);
  return Object.fromEntries(fields);
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function toList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return typeof value === "string" ? value.split(",").map((item) => item.trim()) : [value];
}
