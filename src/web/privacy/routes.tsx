import { Hono } from "hono";
import { AboutPage } from "../../../views/privacy/about-page.tsx";
import { PrivacyPage } from "../../../views/privacy/privacy-page.tsx";
import type { Site } from "../../features/site/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";

export function privacyRoutes(guard: Guards, site: Site, { contact, backups, smtpUrl }: Settings): Hono<Env> {
  return new Hono<Env>()
    .get("/about", guard.page(), (c) =>
      c.html(<AboutPage page={c.var.page} contact={contact} ownText={site.options().aboutText} />),
    )
    .get("/privacy", guard.page(), (c) =>
      c.html(
        <PrivacyPage
          page={c.var.page}
          contact={contact}
          ownText={site.options().privacyText}
          backups={backups}
          toOutbox={!smtpUrl}
        />,
      ),
    );
}
