// The schema of an agent's answer. Each entry is parsed separately, so that a bad one doesn't fail the others.
import { z } from "zod";
import { DOCUMENT_KINDS, FACT_TYPES, FACT_USES } from "../facts/vocabulary.js";

export const MAX_ENTRIES = 5_000;
const MAX_TEXT_LENGTH = 20_000;

export interface Answer {
  batch?: string;
  kinds: unknown[];
  facts: unknown[];
}

/** Something that was not stored, and how to fix it. */
export interface Refusal {
  /** Which entry, or which fact. */
  about: string;
  reason: string;
  /** The rest of what was said of that fact was stored. */
  in_part?: boolean;
}

const word = <const Words extends readonly [string, ...string[]]>(words: Words) =>
  z.string().trim().toLowerCase().pipe(z.enum(words));

/** Structured output makes a model fill in every field, so an empty one counts as absent. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value) => (value === null || value === "" || (Array.isArray(value) && value.length === 0) ? undefined : value),
    schema.optional(),
  );

const Text = z.string().max(MAX_TEXT_LENGTH);
const Texts = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(Text).max(200));
const Numbers = z.preprocess((value) => (typeof value === "string" ? value : [value].flat().join(" ")), Text);

export const KindEntry = z.strictObject({ path: Text, kind: word(DOCUMENT_KINDS) });

export const FactEntry = z.strictObject({
  ids: optional(Numbers),
  path: optional(Text),
  quote: optional(Text),
  use: optional(word(FACT_USES)),
  type: optional(word(FACT_TYPES)),
  scope: optional(Texts),
  except: optional(Texts),
  statement: optional(Text),
  same_as: optional(z.preprocess((value) => Number(String(value).replace(/^f/, "")), z.number().int())),
  // As in a file for `aim import`. They count with a quote only.
  detail: optional(Text),
  steps: optional(Texts),
  tags: optional(Texts),
  confidence: z.number().min(0).max(1).optional().catch(undefined),
});
export type FactEntry = z.infer<typeof FactEntry>;

/** What a provider is told to produce. Strict structured output wants every field required, and takes no bounds. */
export const WANTED_ANSWERS = {
  sort: z.object({ kinds: z.array(z.object({ path: z.string(), kind: z.enum(DOCUMENT_KINDS) })) }),
  read: z.object({
    facts: z.array(
      z.object({
        ids: z.string(),
        path: z.string(),
        quote: z.string(),
        use: z.enum(FACT_USES),
        type: z.enum(FACT_TYPES).nullable(),
        scope: z.array(z.string()),
        except: z.array(z.string()),
        statement: z.string(),
        same_as: z.number().nullable(),
      }),
    ),
  }),
};

export function readEntry<Schema extends z.ZodType>(schema: Schema, entry: unknown): z.output<Schema> | string {
  const { data, error } = schema.safeParse(entry);
  if (!error) return data as z.output<Schema>;
  const [issue] = error.issues;
  return `${issue?.path.join(".") || "it"} is not valid (${issue?.message.slice(0, 200)})`;
}

const Entries = z.array(z.unknown()).nullish();
const Envelope = z
  .object({ batch: z.string().nullish(), kinds: Entries, facts: Entries })
  .refine(({ kinds, facts }) => kinds || facts);

/** Finds the answer in what an agent wrote, which may think aloud first, or fence its JSON. A string says why not. */
export function findAnswer(text: string): Answer | string {
  const said = text.slice(Math.max(0, text.lastIndexOf("</think>")));
  const openings = Array.from(said.matchAll(/\{\s*"(?:batch|kinds|facts)"\s*:/g), ({ index }) => index);
  const start = openings.at(-1) ?? said.indexOf("{");
  if (start < 0) return "it holds no JSON object";
  try {
    const { data } = Envelope.safeParse(JSON.parse(said.slice(start, findClosingBrace(said, start) + 1)));
    if (!data) return 'it has no list named "kinds" or "facts"';
    return { batch: data.batch ?? undefined, kinds: data.kinds ?? [], facts: data.facts ?? [] };
  } catch (error) {
    return `its JSON is broken (${(error as Error).message.slice(0, 200)})`;
  }
}

function findClosingBrace(text: string, start: number): number {
  let [depth, isInString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isInString && character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && character === "{") depth++;
    else if (!isInString && character === "}" && --depth === 0) return at;
  }
  return text.length;
}

/** `docs/`, `./docs` and `docs/**` all name one folder. The root is "". */
export function normalizePath(typed: string): string {
  const segments = typed.trim().normalize("NFC").split(/[\\/]/);
  return segments.filter((segment) => !["", ".", "*", "**"].includes(segment)).join("/");
}

export const isUnder = (path: string, folder: string): boolean =>
  folder === "" || `${path.normalize("NFC")}/`.startsWith(`${folder}/`);

/** Writes 1, 2, 3 and 7 as `1-3 7`. */
export function writeRanges(numbers: number[]): string {
  const all = new Set(numbers);
  const ranges = [...all].filter((number) => !all.has(number - 1)).sort((a, b) => a - b);
  return ranges
    .map((first) => {
      let last = first;
      while (all.has(last + 1)) last++;
      return last === first ? first : `${first}-${last}`;
    })
    .join(" ");
}

/** Reads `1-3 7`, or gives nothing if that names a number outside 1 to `count`. */
export function readRanges(typed: string, count: number): number[] | undefined {
  const reach = new Uint32Array(count + 1);
  for (const range of typed.replace(/ ?[-–] ?/g, "-").match(/[^\s,]+/g) ?? []) {
    const [, from, to = from] = /^f?(\d+)(?:-f?(\d+))?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last && last <= count)) return undefined;
    reach[first] = Math.max(reach[first] ?? 0, last);
  }
  let end = 0;
  return [...reach.keys()].filter((number) => {
    end = Math.max(end, reach[number] ?? 0);
    return number >= 1 && number <= end;
  });
}
