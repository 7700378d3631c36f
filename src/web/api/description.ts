import { z } from "zod";
import type { Described, Schema } from "../../../views/developers/reference-page.tsx";
import { API_PATH, OPERATIONS, type Operation } from "./operations.ts";
import { NAMED, problem, waitQuery } from "./schemas.ts";

const INTRODUCTION =
  "Make a bot on /developers, and send its token with every request as Authorization: Bearer TOKEN. Bodies and answers are JSON. A cell is a column and a row, such as E5.";

const PROBLEMS = {
  "400": "The request could not be read.",
  "401": "The token is missing, wrong or replaced.",
  "403": "It is not yours, or you are suspended.",
  "404": "There is no such match, room, tournament or run.",
  "409": "It cannot be done now.",
  "413": "The body is too large.",
  "422": "The rules do not allow it.",
  "429": "A limit was reached. Retry-After has the seconds to wait.",
  "503": "The server cannot do it now. Try again later.",
};

const RETRY_AFTER = {
  "Retry-After": { description: "The seconds to wait.", required: true, schema: { type: "integer" } },
};

const referenceTo = (id: string | undefined): string => `#/components/schemas/${id}`;

function jsonOf(schema: z.ZodType): Described["responses"][string]["content"] {
  return { "application/json": { schema: { $ref: referenceTo(NAMED.get(schema)?.id) } } };
}

function describe(
  operationId: string,
  { path, summary, description, body, reply, waits, opens }: Operation,
): Described {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const wait = z.toJSONSchema(waitQuery).properties?.wait as Schema;
  const failures = Object.entries(PROBLEMS).map(([status, meaning]) => [
    status,
    { description: meaning, headers: status === "429" ? RETRY_AFTER : undefined, content: jsonOf(problem) },
  ]);
  return {
    operationId,
    summary,
    description,
    parameters: waits ? [...inPath, { name: "wait", in: "query", required: false, schema: wait }] : inPath,
    requestBody: body && { required: !body.safeParse({}).success, content: jsonOf(body) },
    responses: {
      [opens ? "201" : "200"]: { description: "Done.", content: jsonOf(reply) },
      ...Object.fromEntries(failures),
    },
  };
}

export interface Description {
  readonly openapi: string;
  readonly info: { readonly title: string; readonly version: string; readonly description: string };
  readonly servers: readonly { readonly url: string }[];
  readonly security: readonly object[];
  readonly paths: Readonly<Record<string, Readonly<Record<string, Described>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>>; readonly securitySchemes: object };
}

/** The API in OpenAPI 3.1. */
export function descriptionAt(origin: string): Description {
  const paths: Record<string, Record<string, Described>> = {};
  for (const [id, operation] of Object.entries<Operation>(OPERATIONS)) {
    const path = API_PATH + operation.path;
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(id, operation) };
  }
  const converted = z.toJSONSchema(NAMED, { io: "input", uri: referenceTo }).schemas;
  const schemas = Object.entries(converted).map(([name, { $schema, $id, ...schema }]) => [name, schema]);
  return {
    openapi: "3.1.0",
    info: { title: "Flotilla", version: "1", description: INTRODUCTION },
    servers: [{ url: origin }],
    security: [{ token: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
