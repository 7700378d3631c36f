/** A lattice's weight is multiplied by this for each extra shot that it needs, on average, to find the ship. */
const LATER = 0.13;

/**
 * A lattice is every `length`th diagonal, rising or falling: a ship of that length lies on exactly one of its cells, so
 * a search that keeps to one wastes nothing. Gives each cell a share from 0 to 1, which is high when the cell is on the
 * lattices that would find the ship soonest. `chances` holds the chance that the ship covers each cell.
 */
export function latticeShares(chances: Float64Array, length: number, size: number): Float64Array {
  const rising = (cell: number): number => (Math.floor(cell / size) + (cell % size)) % length;
  const falling = (cell: number): number => length + ((Math.floor(cell / size) + size - (cell % size)) % length);

  const lattices = Array.from({ length: 2 * length }, (): number[] => []);
  chances.forEach((chance, cell) => {
    if (chance === 0) return;
    lattices[rising(cell)]?.push(chance);
    lattices[falling(cell)]?.push(chance);
  });
  const shots = lattices.map(meanShots);
  const fewest = Math.min(...shots);
  const worths = shots.map((mean) => LATER ** (mean - fewest));
  const total = worths.reduce((sum, worth) => sum + worth);
  return chances.map((_, cell) => ((worths[rising(cell)] ?? 0) + (worths[falling(cell)] ?? 0)) / total);
}

/** The mean number of shots to find the ship, firing at a lattice's likeliest cells first. */
function meanShots(chances: number[]): number {
  return chances.sort((one, other) => other - one).reduce((sum, chance, before) => sum + chance * (before + 1), 0);
}
