const STORAGE_FORMAT = 1;

export type StorageTrouble = "damaged" | "newer" | "refused";

export type Kept = Readonly<Record<string, unknown>>;
export type KeptName = "settings" | "scores" | "game";

/** Reads what is stored under the name, or says why it cannot be read. An unused name gives an entry with no data. */
export function recall(name: KeptName): Kept | StorageTrouble {
  let text: string | null;
  try {
    text = localStorage.getItem(`flotilla.${name}`);
  } catch {
    return "refused";
  }
  try {
    const kept = text === null ? { format: STORAGE_FORMAT } : JSON.parse(text);
    return kept.format === STORAGE_FORMAT ? kept : kept.format > STORAGE_FORMAT ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}

/** Never overwrites what a newer release stored, because that release may be run again. */
export function keep(name: KeptName, kept: Kept): StorageTrouble | undefined {
  if (recall(name) === "newer") return "newer";
  try {
    localStorage.setItem(`flotilla.${name}`, JSON.stringify({ ...kept, format: STORAGE_FORMAT }));
    return undefined;
  } catch {
    return "refused";
  }
}

/** The settings that online pages and offline play share. Each reader checks the ones that it uses. */
export function settings(): Kept {
  const kept = recall("settings");
  return typeof kept === "string" ? {} : kept;
}

export function keepSettings(changes: Kept): StorageTrouble | undefined {
  return keep("settings", { ...settings(), ...changes });
}
