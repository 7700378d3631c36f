import rate from "glicko2-lite";

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Encounter {
  readonly opponent: Pick<Strength, "rating" | "deviation">;
  readonly won: boolean;
}

export const START: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;

/** One rating period of Glicko-2. */
export function afterPeriod({ rating, deviation, volatility }: Strength, encounters: readonly Encounter[]): Strength {
  const games = encounters.map(
    ({ opponent, won }): rate.Opponent => [opponent.rating, opponent.deviation, Number(won)],
  );
  const next = rate(rating, deviation, volatility, games, { rating: START.rating, tau: TAU });
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}
