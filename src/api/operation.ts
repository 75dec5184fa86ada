import type { z } from "zod";
import type { Context } from "../services/context.js";
import type { Progress } from "../services/ingest/read-documents.js";

/** Who may call. Services enforce this; it is declared here for the docs and for the access test. */
interface Access {
  /** `anyone` with a credential, a client's role or better, or a server `admin`. */
  role: "anyone" | "reader" | "editor" | "owner" | "admin";
  /** True when a server administrator may, without being a member. */
  orAdmin?: boolean;
}

/** One thing that can be asked of AIM. REST, its OpenAPI description and the command line are all built from these. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  id: string;
  summary: string;
  /** Only `GET` is read-only, unless `onlyReads` is set. */
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Under /api/v1. Each `{name}` is a field of `input`; the others travel in the query, or in the body when there is one. */
  path: string;
  access: Access;
  input: Input;
  /** A string is sent as Markdown, anything else as JSON. */
  output: Output;
  creates?: boolean;
  /** A `POST` only because its input is too long for an address. */
  onlyReads?: boolean;
  /** Its body is a form with files, and a server runs it in a process of its own. */
  upload?: boolean;
  run(context: Context, input: z.output<Input>, onProgress?: (progress: Progress) => void): Promise<z.output<Output>>;
}

export const API_PREFIX = "/api/v1";

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
) {
  return operation;
}

export const hasBody = ({ method }: Operation) => method !== "GET" && method !== "DELETE";

export const listPathFields = ({ path }: Operation) => [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
