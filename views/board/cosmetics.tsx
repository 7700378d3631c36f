import type { JSX } from "hono/jsx/jsx-runtime";
import type { CosmeticKind } from "../../src/features/accounts/index.ts";

export interface Worn {
  readonly id: string;
  readonly name: string;
  /** Its style, sprite or picture. A title has none. */
  readonly url?: string;
}

/** A player's cosmetics, ready to be shown. */
export type Look = Readonly<Partial<Record<CosmeticKind, Worn>>>;

/** What one sea is drawn with: its owner's hulls, the viewer's water, and the effect of whoever fires at it. */
export type Dress = Pick<Look, "fleet" | "sea" | "effect">;

export function dressClasses({ sea, effect }: Dress = {}): string {
  return (sea ? ` sea-${sea.id}` : "") + (effect ? ` effect-${effect.id}` : "");
}

/** They stand beside what they style, so that they load only when shown and can arrive with an update. */
export function DressStyles({ dress }: { dress?: Dress }): JSX.Element {
  return <>{[dress?.sea, dress?.effect].map((worn) => worn && <link rel="stylesheet" href={worn.url} />)}</>;
}

export function Flag({ flag }: { flag?: Worn }): JSX.Element | null {
  return flag ? <img class="flag" src={flag.url} alt={flag.name} width="24" height="16" /> : null;
}
