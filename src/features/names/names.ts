import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Result, refuse } from "../../engine/result.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { Account, GivenNames } from "../accounts/index.ts";
import type { Site } from "../site/index.ts";
import { type NameRefusal, parseName, parseTitle } from "./chosen-name.ts";
import { FILTER_VERSION, type OwnWords, rudenessTest } from "./filter.ts";
import { lookAlikeKey } from "./look-alikes.ts";
import { isAllStaffWords, passesForStaff } from "./staff.ts";

const MOST_CACHED_TITLES = 500;

/** The names that this server gives, and those that it lets people choose. */
export interface Names extends GivenNames {
  readonly mayChoose: boolean;
  /** Checks a player's chosen name, and returns the form that is stored. */
  parse(text: string, of?: "person" | "bot"): Result<string, NameRefusal>;
  /** Also refuses a name that the operator has taken away from this player. */
  parseFor(player: Account | undefined, text: string): Promise<Result<string, NameRefusal>>;
  /** Does what `parse` does for a tournament's name. */
  parseTitle(text: string, longest: number): Result<string, NameRefusal>;
  /** Every poll of a tournament asks this, so the answer is cached until the filter changes. */
  allowsTitle(title: string): boolean;
  /** The name that others are shown in place of a player's stored one, or null if that passes the filter. */
  maskFor(name: string, playerId: string): string | null;
  /** Changes whenever the filter does. */
  digest(): string;
}

interface Parts {
  readonly given: GivenNames;
  /** The words for a bot, a deleted player and "you", in every language. */
  readonly reserved: readonly string[];
  readonly site: Site;
  readonly settings: Settings;
  /** The names that the operator has taken away from a player. */
  readonly takenFrom: (playerId: string) => Promise<string[]>;
}

/** The filter for one version of the operator's words. */
interface Filter extends OwnWords {
  readonly isRude: (name: string) => boolean;
  readonly titles: LRUCache<string, boolean>;
}

export function createNames({ given, reserved, site, settings: { names: mode }, takenFrom }: Parts): Names {
  let filter: Filter | undefined;

  function currentFilter(): Filter {
    const { refusedWords, allowedWords } = site.options();
    if (filter?.refusedWords !== refusedWords || filter.allowedWords !== allowedWords) {
      const words = { refusedWords, allowedWords };
      const titles = new LRUCache<string, boolean>({
        max: MOST_CACHED_TITLES,
        memoMethod: (title) => refusalOf(title, isAllStaffWords) === undefined,
      });
      filter = { ...words, isRude: rudenessTest(words), titles };
    }
    return filter;
  }

  function refusalOf(name: string, isStaff: (name: string) => boolean): NameRefusal | undefined {
    if (mode === "any" || given.all().has(name)) return undefined;
    if (mode === "generated") return { reason: "name-given" };
    if (isStaff(name)) return { reason: "name-reserved" };
    return currentFilter().isRude(name) ? { reason: "name-unsuitable" } : undefined;
  }

  function filtered(name: Result<string, NameRefusal>, isStaff: (name: string) => boolean): typeof name {
    const refusal = name.ok && refusalOf(name.value, isStaff);
    return refusal ? refuse(refusal) : name;
  }

  const parse: Names["parse"] = (text, of) => filtered(parseName(text, reserved, of === "bot"), passesForStaff);

  return {
    ...given,
    mayChoose: mode !== "generated",
    parse,
    async parseFor(player, text) {
      const name = parse(text);
      const taken = player?.sanctioned ? (await takenFrom(player.id)).map(lookAlikeKey) : [];
      return name.ok && taken.includes(lookAlikeKey(name.value)) ? refuse({ reason: "name-unsuitable" }) : name;
    },
    parseTitle: (text, longest) => filtered(parseTitle(text, longest), isAllStaffWords),
    allowsTitle: (title) => currentFilter().titles.memo(title),
    maskFor(name, playerId) {
      if (!refusalOf(name, passesForStaff)) return null;
      const choices = given.in().flat();
      return choices[createHash("sha256").update(playerId).digest().readUInt32BE(16) % choices.length] ?? null;
    },
    digest() {
      const { refusedWords, allowedWords } = site.options();
      return hashOf(`${FILTER_VERSION} ${mode} ${JSON.stringify([refusedWords, allowedWords])}`);
    },
  };
}
