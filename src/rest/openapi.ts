import { z } from "zod";
import { API_PREFIX, hasBody, listPathFields, type Operation } from "../api/operation.js";
import { OPERATION_GROUPS } from "../api/operations.js";
import { Problem } from "../api/problem.js";
import { toJsonSchema } from "../common/json-schema.js";
import { VERSION } from "../common/version.js";

const WHO = {
  anyone: "Any signed-in caller",
  reader: "A client's readers, editors and owners",
  editor: "A client's editors and owners",
  owner: "A client's owners",
  admin: "Server administrators",
};

function describeRequest(operation: Operation) {
  const { properties = {}, required = [] } = toJsonSchema(operation.input);
  const inPath = listPathFields(operation);
  const inBody = (name: string) => hasBody(operation) && !inPath.includes(name);

  const parameters: object[] = Object.entries(properties)
    .filter(([name]) => !inBody(name))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? "path" : "query",
      required: required.includes(name),
      schema,
    }));
  if ("version" in properties) {
    parameters.push({
      name: "If-Match",
      in: "header",
      description: "The ETag that you read.",
      schema: { type: "string" },
    });
  }
  if (!hasBody(operation)) return { parameters };

  const fields = Object.fromEntries(Object.entries(properties).filter(([name]) => inBody(name)));
  const schema = { type: "object", properties: fields, required: required.filter(inBody), additionalProperties: false };
  return {
    parameters,
    requestBody: { content: { [operation.upload ? "multipart/form-data" : "application/json"]: { schema } } },
  };
}

function describe(operation: Operation, tag: string) {
  const { id, summary, access, output, creates } = operation;
  const mediaType = output instanceof z.ZodString ? "text/markdown" : "application/json";
  return {
    operationId: id,
    summary,
    description: `${WHO[access.role]}${access.orAdmin ? ", and server administrators" : ""}.`,
    tags: [tag],
    ...describeRequest(operation),
    responses: {
      [creates ? 201 : 200]: { description: summary, content: { [mediaType]: { schema: toJsonSchema(output) } } },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export function openApiDocument() {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries(OPERATION_GROUPS)) {
    for (const operation of operations) {
      const path = API_PREFIX + operation.path;
      paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation, tag) };
    }
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "AIM",
      version: VERSION,
      description: "A client's conventions, with their sources, for its members only.",
    },
    servers: [{ url: "/" }],
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "An API key, or a Microsoft Entra token." },
      },
      responses: {
        Problem: {
          description: "A failure",
          content: { "application/problem+json": { schema: toJsonSchema(Problem) } },
        },
      },
    },
  };
}
