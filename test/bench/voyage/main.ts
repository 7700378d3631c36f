import { parseArgs } from "node:util";
import { CAPTAIN_IDS, type CaptainId } from "../../../src/bots/bot.ts";
import { CAPTAINS } from "../../../src/bots/captains/captains.ts";
import { LAST_SEED, MOST_GAMES, oneOf, wholeNumber } from "../bots/options.ts";
import { fight } from "./fight.ts";
import { PLAYERS, type Player } from "./players.ts";

const USAGE = `Usage: npm run bench:voyage -- [options] [captain ...]

  captain    ${CAPTAIN_IDS.join(", ")} (default: each in turn)
  --games N  how many fights each player has with each captain (default: 1000)
  --seed N   the first fight's seed (default: 0)`;

/** The per cent of fights that earn each of the three stars. */
function rates(id: CaptainId, player: Player, seeds: readonly number[]): number[] {
  const fights = seeds.map((seed) => fight(id, player, seed).stars);
  return [0, 1, 2].map((star) => Math.round((100 * fights.filter((stars) => stars[star]).length) / seeds.length));
}

function row(id: CaptainId, seeds: readonly number[]): (string | number)[] {
  const { hides, searches } = CAPTAINS[id];
  const [casual] = rates(id, PLAYERS.casual, seeds);
  const careful = rates(id, PLAYERS.careful, seeds);
  const hinted = hides || searches ? rates(id, PLAYERS.hinted, seeds) : undefined;
  return [id, casual, careful[0], hinted?.[0] ?? "-", ...(hinted ?? careful).slice(1)];
}

function print(cells: readonly (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padEnd(11)).join(""));
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: "string", default: "1000" },
      seed: { type: "string", default: "0" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) console.log(USAGE);
  else {
    const ids = positionals.length > 0 ? positionals.map((id) => oneOf("A captain", id, CAPTAIN_IDS)) : CAPTAIN_IDS;
    const first = wholeNumber("--seed", values.seed, 0, LAST_SEED);
    const seeds = Array.from({ length: wholeNumber("--games", values.games, 1, MOST_GAMES) }, (_, at) => first + at);
    print(["captain", "casual %", "careful %", "hinted %", "goal 1 %", "goal 2 %"]);
    for (const id of ids) print(row(id, seeds));
  }
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nFor the options: npm run bench:voyage -- --help`);
  process.exitCode = 1;
}
