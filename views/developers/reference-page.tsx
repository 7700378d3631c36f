import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";

/** As much of JSON Schema as this page reads. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema;
  readonly required?: readonly string[];
}

interface Content {
  readonly content: { readonly "application/json": { readonly schema: Schema } };
}

/** One operation of an OpenAPI description. */
export interface Described {
  readonly operationId: string;
  readonly summary: string;
  readonly description: string;
  readonly parameters: readonly {
    readonly name: string;
    readonly in: string;
    readonly required: boolean;
    readonly schema: Schema;
  }[];
  readonly requestBody: (Content & { readonly required: boolean }) | undefined;
  readonly responses: Readonly<Record<string, Content & { readonly description: string }>>;
}

interface ReferenceProps {
  readonly page: PageContext;
  readonly introduction: string;
  readonly paths: Readonly<Record<string, Readonly<Record<string, Described>>>>;
  readonly schemas: Readonly<Record<string, Schema>>;
}

/** Shows the OpenAPI description, which is in English alone. */
export function ReferencePage({ page, introduction, paths, schemas }: ReferenceProps): JSX.Element {
  const { t } = page;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ route: `${method.toUpperCase()} ${path}`, operation })),
  );
  const problems = Object.entries(operations[0]?.operation.responses ?? {}).filter(([status]) => status >= "400");
  return (
    <Layout page={page} title={t.site.title(t.developers.reference)} styles="prose.css">
      <main class="listing narrow prose">
        <header>
          <h1>{t.developers.reference}</h1>
          <a href="/api/v1/openapi.json">openapi.json</a>
        </header>
        <div class="listing" lang="en">
          <p>{introduction}</p>
          {operations.map((each) => (
            <OperationCard {...each} />
          ))}
          <section class="card">
            <h2>Errors</h2>
            <p>
              Each comes as a <a href="#Problem">Problem</a>.
            </p>
            <ul>
              {problems.map(([status, { description }]) => (
                <li>
                  <b>{status}</b> {description}
                </li>
              ))}
            </ul>
          </section>
          {Object.entries(schemas).map(([name, schema]) => (
            <SchemaCard name={name} schema={schema} />
          ))}
        </div>
      </main>
    </Layout>
  );
}

function OperationCard({ route, operation }: { route: string; operation: Described }): JSX.Element {
  const { operationId, summary, description, parameters, requestBody, responses } = operation;
  const [status, reply] = Object.entries(responses)[0] ?? [];
  return (
    <section id={operationId} class="card">
      <h2>{summary}</h2>
      <pre translate="no">{route}</pre>
      <p>{description}</p>
      <ul>
        {parameters
          .filter((parameter) => parameter.in === "query")
          .map(({ name, schema }) => (
            <li>
              <code>?{name}=</code> {schema.description}
            </li>
          ))}
        {requestBody && (
          <li>
            Takes <TypeOf schema={requestBody.content["application/json"].schema} />
          </li>
        )}
        {reply && (
          <li>
            Answers {status} with <TypeOf schema={reply.content["application/json"].schema} />
          </li>
        )}
      </ul>
    </section>
  );
}

function SchemaCard({ name, schema }: { name: string; schema: Schema }): JSX.Element {
  return (
    <section id={name} class="card">
      <h2>{name}</h2>
      {schema.properties ? (
        <dl>
          {Object.entries(schema.properties).map(([field, property]) => (
            <div>
              <dt>
                <code>{field}</code>
              </dt>
              <dd>
                <TypeOf schema={property} />
                {schema.required?.includes(field)
                  ? ""
                  : property.default === undefined
                    ? ", optional"
                    : `, ${property.default} by default`}
                . {property.description}
              </dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>
          <TypeOf schema={schema} />
        </p>
      )}
    </section>
  );
}

function TypeOf({ schema }: { schema: Schema }): JSX.Element {
  const { $ref, anyOf, items, properties, additionalProperties: values } = schema;
  const name = $ref?.split("/").at(-1);
  if (name) return <a href={`#${name}`}>{name}</a>;
  if (anyOf) return <>{anyOf.map((choice, at) => [at > 0 && " or ", <TypeOf schema={choice} />])}</>;
  const inner = items ?? values;
  if (inner) {
    return (
      <>
        {items ? "list of " : "map to "}
        <TypeOf schema={inner} />
      </>
    );
  }
  return (
    <code>{schema.enum?.join(" | ") ?? (properties ? `{${Object.keys(properties).join(", ")}}` : schema.type)}</code>
  );
}
