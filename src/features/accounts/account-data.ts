import { eq, lte } from "drizzle-orm";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "./data-registry.ts";
import { sweepEmptyGuests } from "./empty-guests.ts";
import type { GivenNames } from "./names.ts";
import { mailedCodes, players, sessions } from "./tables.ts";

export function registerAccountsData(accountData: DataRegistry, names: GivenNames): void {
  accountData.register("accounts", {
    tables: [players, sessions, mailedCodes],
    // Sessions and codes are left out, since they are only the means of signing in.
    async export(db, { id, ownName: name, email, zone }) {
      const [stored] = await db.select({ createdAt: players.createdAt }).from(players).where(eq(players.id, id));
      return { name, email, timeZone: zone, createdAt: stored && timeText(stored.createdAt) };
    },
    async erase(tx, { email }) {
      if (email) await tx.delete(mailedCodes).where(eq(mailedCodes.address, email));
    },
    sweeps: {
      codes: (db, now) => deleteWhere(db, mailedCodes.id, lte(mailedCodes.expiresAt, now)),
      sessions: (db, now) => deleteWhere(db, sessions.id, lte(sessions.expiresAt, now)),
      // Guests come last, since a code that was just deleted may have been the last row to refer to a guest.
      guests: (db, now) => sweepEmptyGuests(db, now, names.all()),
    },
  });
}
