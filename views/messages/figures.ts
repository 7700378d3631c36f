import type { Formats } from "./format.ts";

// These functions round a review's figures, in the same way for every language.

interface Hedges {
  under(least: string): string;
  over(most: string): string;
}

/** Only what is certain is called 0% or 100%. */
export function chanceIn(percent: Formats["percent"], { under, over }: Hedges): (share: number) => string {
  return (share) => {
    if (share > 0 && share < 0.005) return under(percent(0.01));
    return share >= 0.995 && share < 1 - 1e-9 ? over(percent(0.99)) : percent(share);
  };
}

export function luckIn(signed: (amount: number) => string): (luck: number) => string {
  return (luck) => (Math.abs(luck) < 0.05 ? "0" : signed(Math.round(luck * 10) / 10));
}
