import { classic } from "./classic.ts";
import type { Variant } from "./variant.ts";

export const tenShips: Variant<"ten-ships"> = {
  ...classic,
  id: "ten-ships",
  lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  suggestsNoTouch: true,
};
