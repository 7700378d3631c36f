import { type GuestNames, pairUp } from "../guest-names.ts";

const TEMPERS = `Beherzt Clever Eifrig Emsig Fidel Findig Flink Flott Forsch Frech Froh Gelassen Golden Heiter Keck
  Klug Kühn Lässig Listig Lustig Munter Mutig Pfiffig Ruhig Salzig Sanft Schlau Silbern Sonnig Stolz Tapfer Treu`;

const MASCULINE = `Albatros Beluga Delfin Hering Hummer Kormoran Krake Lachs Narwal Otter Pelikan Pinguin Reiher
  Rochen Seeadler Seehund Seeigel Seelöwe Seestern Sturmvogel`;

const FEMININE = `Auster Eiderente Flunder Garnele Koralle Krabbe Languste Makrele Möwe Robbe Sardine Schildkröte
  Scholle Seeschwalbe`;

const NEUTER = `Seepferdchen Walross`;

/** With no article, the adjective's ending shows the noun's gender. */
function endingFor(creature: string): string {
  const isIn = (words: string): boolean => words.split(/\s+/).includes(creature);
  if (isIn(NEUTER)) return "es";
  return isIn(FEMININE) ? "e" : "er";
}

export const guestNames = (): GuestNames =>
  pairUp(
    TEMPERS,
    `${MASCULINE} ${FEMININE} ${NEUTER}`,
    (temper, creature) => `${temper}${endingFor(creature)} ${creature}`,
  );
