import type { CallToolResult, ContentBlock, Tool as ToolListing } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { toJsonSchema } from "../common/json-schema.js";
import { readLeniently, type Shape } from "../common/lenient.js";
import { validate } from "../common/validate.js";
import type { Context } from "../services/context.js";
import type { Reporter } from "./reporter.js";

interface ToolDefinition<Input extends z.ZodObject, Answer> {
  name: string;
  title: string;
  /** Says when to call it. */
  description: string;
  input: Input;
  /** Absent when the answer is plain text. */
  output?: z.ZodType<Answer>;
  /** Set when the handler uses its reporter, so that a caller who asks for progress gets a stream. */
  reportsProgress?: boolean;
  handler(context: Context, input: z.output<Input>, reporter?: Reporter): Promise<Answer>;
  /** Adds fields to the answer, and blocks that follow its JSON in the result. */
  enrich?(
    context: Context,
    input: z.output<Input>,
    answer: Answer,
  ): Promise<{ fields?: object; blocks?: ContentBlock[] }>;
}

export interface Tool {
  listing: ToolListing;
  reportsProgress?: boolean;
  /** Throws an `invalid` AimError that names the field. */
  readArguments(given: unknown): object;
  call(context: Context, input: object, reporter?: Reporter): Promise<CallToolResult>;
}

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

export function defineTool<Input extends z.ZodObject, Answer extends object | string>(
  definition: ToolDefinition<Input, Answer>,
) {
  const { name, title, description, input, output, handler, enrich } = definition;
  const inputSchema = toJsonSchema(input) as ToolListing["inputSchema"];

  const tool: Tool = {
    listing: {
      name,
      title,
      description,
      inputSchema,
      outputSchema: output && toJsonSchema(output),
      annotations: { title, ...READ_ONLY },
      // Claude Code otherwise shows its model the name alone, until it searches for the tool.
      _meta: { "anthropic/alwaysLoad": true },
    },
    reportsProgress: definition.reportsProgress,
    readArguments: (given) => validate(input, readLeniently(given ?? {}, inputSchema as Shape)),
    async call(context, args, reporter) {
      const given = args as z.output<Input>;
      const answer = await handler(context, given, reporter);
      if (typeof answer === "string") return { content: [{ type: "text", text: answer }] };
      const { fields, blocks = [] } = enrich ? await enrich(context, given, answer) : {};
      const whole: object = fields ? Object.assign({}, answer, fields) : answer;
      return { content: [{ type: "text", text: JSON.stringify(whole) }, ...blocks], structuredContent: whole };
    },
  };
  return { ...tool, handler };
}
