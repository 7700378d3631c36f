/** The bits from `first` to `last`, both included. Those that would fall outside a sea's line are left out. */
export function span(first: number, last: number): number {
  return ((2 << last) - 1) & (-1 << Math.max(first, 0));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
