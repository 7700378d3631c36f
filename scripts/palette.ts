export const channels = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];

function apart(one: number, other: number): number {
  const others = channels(other);
  return Math.hypot(...channels(one).map((value, at) => value - (others[at] ?? 0)));
}

/** Picks the commonest colours that differ visibly, and maps every colour to the nearest of them. */
export function paletteFor(colours: readonly number[]): { palette: number[]; indexOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const palette: number[] = [];
  for (const [colour] of [...counts].sort(([, one], [, other]) => other - one)) {
    if (palette.length < 256 && palette.every((chosen) => apart(chosen, colour) > 12)) palette.push(colour);
  }
  const nearest = (colour: number): number => {
    const distances = palette.map((chosen) => apart(chosen, colour));
    return distances.indexOf(Math.min(...distances));
  };
  return { palette, indexOf: new Map([...counts.keys()].map((colour) => [colour, nearest(colour)])) };
}
