import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

export const PREVIEW_WIDTH = 1200;
export const PREVIEW_HEIGHT = 630;

/** What a chat app shows beside a link to a page. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  /** The path of a PNG on this site. */
  readonly image: string;
}

export function sitePreview(title: string, { site }: Messages): Preview {
  return { title, description: site.description, image: "/preview.png" };
}

/** Renders the Open Graph tags. The Twitter card reads its text and its picture from them too. */
export function PreviewTags({ preview, origin, t }: { preview: Preview; origin?: string; t: Messages }): JSX.Element {
  return (
    <>
      <meta name="description" content={preview.description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={t.site.name} />
      <meta property="og:title" content={preview.title} />
      <meta property="og:description" content={preview.description} />
      {origin && (
        <>
          <meta property="og:image" content={origin + preview.image} />
          <meta property="og:image:width" content={`${PREVIEW_WIDTH}`} />
          <meta property="og:image:height" content={`${PREVIEW_HEIGHT}`} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}
