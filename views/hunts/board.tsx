import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { HuntState } from "../../src/features/hunts/index.ts";
import { AidControls, Aids } from "../board/aids.tsx";
import { BattleSide, TypedShot } from "../board/battle.tsx";
import type { BoardProps, Rejected } from "../board/board-props.ts";
import { Ribbon } from "../board/ribbon.tsx";
import { ShotLog } from "../board/shot-log.tsx";
import { Notice, Status } from "../board/status.tsx";
import { statusWords } from "../board/status-words.ts";
import { Layout, type Refresh } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { inOrder } from "../ui/command-form.ts";
import { outOfBand } from "../ui/out-of-band.ts";
import { actionsAt } from "./paths.ts";
import { Refresher, type Watch } from "./refresher.tsx";

/** A page with a board: a hunt, or the placing of a challenge's fleet. */
export interface Board {
  readonly title: string;
  /** The prefix of the paths that its commands are posted to. */
  readonly path: string;
  readonly status: JSX.Element;
  readonly stage: JSX.Element;
  /** `watch` and `refresh` are set if the page shows anything that can change without the player acting. */
  readonly watch?: Watch;
  readonly refresh?: Refresh;
}

export interface Visit {
  readonly page: PageContext;
  readonly origin: string;
  /** The form ticket, for a visitor who has no account yet. */
  readonly ticket?: string;
  readonly rejected?: Rejected;
}

interface HuntParts {
  readonly title: string;
  readonly path: string;
  /** The label above the sea, where a match shows the opponent's name. */
  readonly owner: string;
  readonly fields: Child;
  /** The panel beside the sea. Once the hunt is over, it shows the result. */
  readonly panel: Child;
  readonly below?: Child;
}

export function huntBoard({ view, result }: HuntState, { page, rejected }: Visit, parts: HuntParts): Board {
  const { t } = page;
  const board: BoardProps = {
    view,
    t,
    rejected,
    names: [t.board.you, parts.owner],
    cosmetics: [cosmeticsOf(page.equippedIds ?? {}, page.cosmeticUrls, t), {}],
    actions: actionsAt(parts.path),
    shotFields: parts.fields,
  };
  const fired = view.moves.length;
  const words = result
    ? { headline: t.hunts.sunkIn(result.shots), detail: t.hunts.againstPar(result.shots, result.par) }
    : { headline: parts.title, detail: fired === 0 ? t.hunts.begin : statusWords(board).detail };
  const counter = result ? undefined : (
    <div id="fired" role="img" aria-label={t.hunts.shotsFired(fired)}>
      {fired}
    </div>
  );
  const status = <Status view={view} {...words} clock={counter} attributes={{ "data-version": fired }} />;
  const stage = (
    <div id="stage" data-layout={result ? "hunted" : "hunt"}>
      <BattleSide {...board} seat={1} />
      {!result && <TypedShot {...board} />}
      {!result && <ShotLog {...board} />}
      <Ribbon {...board} />
      {parts.panel}
      {parts.below}
    </div>
  );
  return { title: parts.title, path: parts.path, status, stage };
}

export function BoardPage({ page, board, notice }: { page: PageContext; board: Board; notice?: string }): JSX.Element {
  const { t } = page;
  const attributes = {
    "hx-target:inherited": "#match",
    "hx-swap:inherited": "none",
    "hx-sync:inherited": inOrder("match"),
    "data-path": board.path,
    "data-title": t.site.title("#"),
    "data-unreachable": t.online.unreachable,
  };
  return (
    <Layout
      page={page}
      title={t.site.title(board.title)}
      scripts={["page.js", "hunt.js"]}
      styles="hunts.css"
      refresh={board.refresh}
      atSea
      menu={<AidControls t={t} solo />}
    >
      <main class="hunting">
        <div id="match" {...attributes}>
          <div class="bar">
            {board.status}
            <Notice message={notice} />
          </div>
          {board.stage}
        </div>
        <a class="link" href="/">
          {t.site.backHome}
        </a>
      </main>
      <Refresher {...board.watch} />
      <Aids t={t} effects={page.assets["effects.js"]} />
    </Layout>
  );
}

/** An update that replaces the whole board. */
export function boardUpdate({ status, stage, watch }: Board, notice?: string): string {
  return outOfBand([status, stage, <Notice message={notice} />, <Refresher {...watch} />]);
}
