import type { JSX } from "hono/jsx/jsx-runtime";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "../layout/preview-tags.tsx";
import { CloseButton, Dialog } from "../ui/dialog.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { matchPath, type OnlineProps } from "./props.ts";

/** A finished match's picture, and its link. The picture is fetched only when the dialog opens. */
export function ShareDialog({ online, origin, open, t }: OnlineProps): JSX.Element {
  const path = matchPath(online.id);
  const picture = `${path}/preview.png`;
  return (
    <Dialog name="share" title={t.online.shareTitle} open={open === "share" && online.match.phase === "over"}>
      <img src={picture} alt={t.online.sharePicture} width={PREVIEW_WIDTH} height={PREVIEW_HEIGHT} loading="lazy" />
      <ShareLink id="match-link" origin={origin} path={path} t={t}>
        <button type="button" id="send" class="button" hidden>
          {t.online.send}
        </button>
        <a class="button" href={picture} download="flotilla.png">
          {t.online.savePicture}
        </a>
        <CloseButton page={path}>{t.rules.close}</CloseButton>
      </ShareLink>
    </Dialog>
  );
}
