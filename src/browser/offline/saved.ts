import type { Choice, Rivals, Score } from "../../../views/offline/props.ts";
import { LEVELS, type Level } from "../../bots/bot.ts";
import { checkRules } from "../../engine/board/shuffle.ts";
import { type MatchRecord, recordOf, replay } from "../../engine/match/record.ts";
import type { Pair } from "../../engine/match/seat.ts";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import { VARIANTS } from "../../engine/variants/variants.ts";
import { type Kept, type KeptName, keep, keepSettings, recall, type StorageTrouble } from "../storage.ts";
import { coveredUp, type Game } from "./game.ts";

/** All that the device keeps of its games. */
export interface Saved {
  readonly choice: Choice;
  readonly scores: readonly Score[];
  readonly game: Game | undefined;
}

export const NOTHING_SAVED: Saved = {
  choice: { variant: "classic", level: "amateur", noTouch: false, fireAgain: false, names: ["", ""] },
  scores: [],
  game: undefined,
};

/** Reads each part by itself, so that damage to one loses no other. A part that cannot be read is left as it was. */
export function load(fallback: Saved, only?: KeptName): { saved: Saved; trouble: StorageTrouble | undefined } {
  let trouble: StorageTrouble | undefined;
  function read<Part>(name: KeptName, parse: (kept: Kept) => Part, otherwise: Part): Part {
    if (only && name !== only) return otherwise;
    const kept = recall(name);
    try {
      if (typeof kept !== "string") return parse(kept);
      trouble = kept;
    } catch {
      trouble = "damaged";
    }
    return otherwise;
  }
  const saved = {
    choice: read("settings", parseChoice, fallback.choice),
    scores: read("scores", parseScores, fallback.scores),
    game: read("game", parseGame, fallback.game),
  };
  return { saved, trouble };
}

/** Writes the parts that differ, or with no earlier state all of them. */
export function save({ choice, scores, game }: Saved, before?: Saved): StorageTrouble | undefined {
  const troubles = [
    choice !== before?.choice && keepSettings({ choice }),
    scores !== before?.scores && keep("scores", { scores }),
    (!before || game !== before.game) &&
      keep(
        "game",
        game ? { rivals: game.rivals, holder: game.holder, hinted: game.hinted, record: recordOf(game.match) } : {},
      ),
  ];
  return troubles.find((trouble) => typeof trouble === "string");
}

function check(condition: boolean): asserts condition {
  if (!condition) throw new TypeError("Damaged");
}

function isLevel(value: unknown): value is Level {
  return LEVELS.includes(value as Level);
}

function isPair<Value>(value: unknown, isValue: (each: unknown) => boolean): value is Pair<Value> {
  return Array.isArray(value) && value.length === 2 && value.every(isValue);
}

function isNames(value: unknown): value is Pair<string> {
  return isPair(value, (name) => typeof name === "string");
}

function parseRivals(value: unknown): Rivals {
  const { level, names } = value as Kept;
  if (isLevel(level)) return { level };
  check(isNames(names));
  return { names };
}

function parseChoice({ choice }: Kept): Choice {
  if (choice === undefined) return NOTHING_SAVED.choice;
  const { variant, level, names, noTouch, noTouchImplied, fireAgain } = choice as Kept;
  check(isLevel(level) && isNames(names));
  const chosen = VARIANTS.find((known) => known === variant) ?? "classic";
  return {
    variant: chosen,
    level,
    names,
    noTouch: noTouch === true,
    noTouchImplied: noTouchImplied === true,
    fireAgain: fireAgain === true,
  };
}

function parseScores({ scores = [] }: Kept): Score[] {
  return (scores as Kept[]).map((score) => {
    check(isPair<number>(score.wins, (wins) => Number.isInteger(wins) && Number(wins) >= 0));
    return { ...parseRivals(score), wins: score.wins };
  });
}

function parseGame(kept: Kept): Game | undefined {
  if (kept.record === undefined) return undefined;
  const record = kept.record as MatchRecord;
  const rivals = parseRivals(kept.rivals);
  const { holder } = kept;
  check(holder === 0 || (holder === 1 && "names" in rivals));
  check(checkRules(fromStoredRules(record.rules)).ok && record.begun && [null, 0, 1].includes(record.first));
  const replayed = replay({ ...record, result: null });
  check(replayed.ok);
  const match = replayed.value;
  // During placing, the holder must still have a fleet to place and a bot must be ready, or the game would be stuck.
  check(match.phase !== "placing" || (!match.ready[holder] && (match.ready[1] || "names" in rivals)));
  return coveredUp({ rivals, match, holder, covered: false, hinted: kept.hinted === true });
}
