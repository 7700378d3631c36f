import { getRequestListener } from "@hono/node-server";
import { createShutdown } from "../platform/shutdown.ts";
import { startFeatures } from "./features.ts";
import { startRoutes } from "./routes.ts";
import type { Surroundings } from "./surroundings.ts";

export interface Flotilla {
  /** The parts that tests reach into. The program uses none of them. */
  readonly services: Readonly<Record<string, unknown>>;
  /** Stops serving. The database stays open for whoever opened it to close. */
  stop(): Promise<void>;
}

export async function startFlotilla(surroundings: Surroundings): Promise<Flotilla> {
  const { listener, settings, assets } = surroundings;
  const shutdown = createShutdown();
  const features = await startFeatures(surroundings, shutdown);
  const web = await startRoutes(surroundings, features, shutdown);
  listener.serve(getRequestListener(web.app.fetch));
  // The listener waits for open responses, and a stream ends only when it is stopped, so both stop together.
  shutdown.add({ stop: () => Promise.all([listener.close(), features.streams.stop(), web.waiting.stop()]) });
  return { services: { ...features, ...web, settings, assets }, stop: shutdown.run };
}
