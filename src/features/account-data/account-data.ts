import type { Db } from "../../platform/db/database.ts";
import type { Sweep } from "../../platform/db/sweeping.ts";
import { type Account, botsOf, type DataPart, type DataRegistry, deletePlayer, lockPlayer } from "../accounts/index.ts";
import { type Matches, runningOf, type Writer } from "../matches/index.ts";

const DOWNLOAD_FORMAT = 1;

/** The counts that the message catalogues rely on. A feature may add others without listing them here. */
const NOTHING = { coins: 0, cosmetics: 0, matches: 0, hunts: 0, challenges: 0, stars: 0, medals: 0, bots: 0 };

/** What a player would lose with their account. */
export type Tally = Readonly<typeof NOTHING & Record<string, number>>;

/** All that is kept about one player, put together from the parts that the other features register. */
export interface AccountData extends DataRegistry {
  readonly parts: ReadonlyMap<string, DataPart>;
  tally(account: Account): Promise<Tally>;
  /** Builds the download. Its long lists are read lazily, as `jsonPieces` writes them out. */
  download(account: Account): Promise<object>;
  /** Leaves the player's running matches, then deletes the player and their bots. Opponents keep the matches and any challenges. */
  erase(account: Account, leaving?: "vanish" | "unseat", alongWith?: (tx: Db) => Promise<void>): Promise<void>;
  /** Every part's sweeps by name, in the order in which to run them. */
  sweeps(): [string, Sweep][];
}

export function createAccountData(db: Db, matches: Pick<Matches, "transaction">): AccountData {
  const parts = new Map<string, DataPart>();

  async function eraseIn(writer: Writer, tx: Db, account: Account, leaving: "vanish" | "unseat"): Promise<void> {
    const playerId = account.id;
    const leaveAll = async (): Promise<void> => {
      for (const { id } of await runningOf(tx, playerId)) await writer.play(id, { type: leaving, playerId });
      for (const bot of await botsOf(tx, playerId)) await eraseIn(writer, tx, bot, leaving);
    };
    // Matches are locked before the player, as they are when one ends, so that the two cannot deadlock.
    await leaveAll();
    // The lock keeps the player from being seated again, and the second pass finds a seat taken just before it.
    await lockPlayer(tx, playerId, "update");
    await leaveAll();
    for (const part of parts.values()) await part.erase?.(tx, account);
    await deletePlayer(tx, playerId);
  }

  return {
    parts,
    register(feature, part) {
      if (parts.has(feature)) throw new Error(`The data of ${feature} is registered twice`);
      parts.set(feature, part);
    },
    async tally(account) {
      const tally = { ...NOTHING };
      for (const part of parts.values()) Object.assign(tally, await part.tally?.(db, account));
      return tally;
    },
    async download(account) {
      const download = { format: DOWNLOAD_FORMAT };
      for (const [feature, part] of parts) {
        const fields = await part.export(db, account);
        const taken = Object.keys(fields).find((field) => field in download);
        if (taken) throw new Error(`The download already has the field ${taken}, which ${feature} exports`);
        Object.assign(download, fields);
      }
      return download;
    },
    erase: (account, leaving = "vanish", alongWith = undefined) =>
      matches.transaction(async (writer, tx) => {
        await eraseIn(writer, tx, account, leaving);
        await alongWith?.(tx);
      }),
    // Sweep in reverse, so that accounts come last: a room that was just deleted may have been all that a guest had.
    sweeps: () => [...parts.values()].reverse().flatMap((part) => Object.entries(part.sweeps ?? {})),
  };
}
