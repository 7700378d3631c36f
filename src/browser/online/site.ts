import { enhanceMenu } from "../enhancers/menu.ts";
import { enhanceTheme } from "../enhancers/theme.ts";
import { keepCosmetics } from "./cosmetics.ts";
import { reportZone } from "./zone.ts";

/** Starts the enhancements that every online page has. */
export function enhanceSite(): void {
  enhanceTheme((theme) => {
    // The cookie lets the server draw the next page in that theme from the start.
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
    document.cookie = `theme=${theme};path=/;max-age=31536000;samesite=lax`;
  });
  enhanceMenu();
  keepCosmetics();
  reportZone();
}
