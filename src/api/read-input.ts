import { z } from "zod";
import { readLeniently, type Shape } from "../common/lenient.js";
import { validate } from "../common/validate.js";
import type { Operation } from "./operation.js";

/** Reads an operation's input as callers send it. An unknown field is refused: it is usually a misspelt one. */
export function createInputReader<Input extends z.ZodObject>({ input }: Operation<Input>) {
  const schema = input.strict();
  const shape = z.toJSONSchema(schema, { io: "input" }) as Shape;
  const isList = (name: string) => (shape.properties?.[name] as Shape | undefined)?.type === "array";
  const fromJson = (fields: object) => validate(schema, fields) as z.output<Input>;

  return {
    fromJson,
    /** From a query string or a form, where every value is text and a list repeats its name. */
    fromText(pairs: Iterable<[string, unknown]>, pathFields: object) {
      const fields = new Map<string, unknown[]>();
      for (const [name, value] of pairs) {
        const values = fields.get(name) ?? [];
        values.push(value);
        fields.set(name, values);
      }
      const given = [...fields].map(([name, values]) => [
        name,
        isList(name) && values.length > 1 ? values : values.at(-1),
      ]);
      return fromJson(readLeniently({ ...Object.fromEntries(given), ...pathFields }, shape) as object);
    },
  };
}
