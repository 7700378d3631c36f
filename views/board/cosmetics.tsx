import type { JSX } from "hono/jsx/jsx-runtime";
import type { CosmeticKind } from "../../src/features/accounts/index.ts";

export interface ShownCosmetic {
  readonly id: string;
  readonly name: string;
  /** The address of its stylesheet, sprite or picture. A title has none. */
  readonly url?: string;
}

/** A player's cosmetics, ready to be shown. */
export type Cosmetics = Readonly<Partial<Record<CosmeticKind, ShownCosmetic>>>;

/** What one sea is drawn with: its owner's hulls, the viewer's water, and the effect of whoever fires at it. */
export type SeaSkin = Pick<Cosmetics, "fleet" | "sea" | "effect">;

export function skinClasses({ sea, effect }: SeaSkin = {}): string {
  return (sea ? ` sea-${sea.id}` : "") + (effect ? ` effect-${effect.id}` : "");
}

/** The stylesheets are linked beside what they style, so that they load only when shown and can come in an update. */
export function SkinStyles({ skin }: { skin?: SeaSkin }): JSX.Element {
  return <>{[skin?.sea, skin?.effect].map((cosmetic) => cosmetic && <link rel="stylesheet" href={cosmetic.url} />)}</>;
}
