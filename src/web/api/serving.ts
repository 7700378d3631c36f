import type { Hono } from "hono";
import type { z } from "zod";
import type { Account } from "../../features/accounts/index.ts";
import { clientOf } from "../http/client-address.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { QueueParts } from "../http/page-queue.ts";
import { apiError } from "./errors.ts";
import type { ApiGuards } from "./guards.ts";
import { API_PATH, type Operation } from "./operations.ts";
import { waitQuery } from "./schemas.ts";

export interface Call<Body = unknown> {
  readonly c: WebContext;
  readonly bot: Account;
  readonly body: Body;
  /** The seconds that the bot is willing to wait. */
  readonly wait: number;
}

/** Adds a route whose request is checked, and whose answer is typed, by the operation's own schemas. */
export type Serve = <Served extends Operation>(
  operation: Served,
  handle: (call: Call<z.output<Served["body"]>>) => Promise<z.output<Served["reply"]>>,
) => void;

export function operationServer(routes: Hono<Env>, guard: ApiGuards, { pages, settings }: QueueParts): Serve {
  return (operation, handle) => {
    const path = API_PATH + operation.path.replace(/\{(\w+)\}/g, ":$1");
    routes.on(operation.method, path, guard.bot(operation), async (c) => {
      const bot = c.var.player as Account;
      const body = (operation.body && checked(operation.body, await readJson(c))) as Parameters<
        typeof handle
      >[0]["body"];
      const { wait } = checked(waitQuery, operation.waits ? c.req.query() : {});
      const answer = async (): Promise<Response> =>
        c.json((await handle({ c, bot, body, wait })) as object, operation.opens ? 201 : 200);
      // The bots of one address take turns as a group of their own, so that people there still get their pages.
      return operation.queues ? pages.run([`bots ${clientOf(c, settings.trustProxy)}`, bot.id], answer) : answer();
    });
  };
}

// The content type is not checked, since `curl -d` sends JSON as a form.
async function readJson(c: WebContext): Promise<unknown> {
  try {
    return JSON.parse((await c.req.text()).trim() || "{}");
  } catch {
    throw apiError(400, "bad-json", 'The body is not JSON. It should look like {"name": "value"}.');
  }
}

function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join(".") || "The body"}: ${message}.`);
  throw apiError(400, "bad-request", problems.join(" "));
}
