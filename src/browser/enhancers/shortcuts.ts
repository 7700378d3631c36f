/**
 * The pressed key's name in lower case, or "" if it is part of one of the browser's own shortcuts.
 * A Latin layout goes by what the key types. Any other goes by the key's place, where its Latin letter is printed.
 */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, code } = event;
  // Windows reports AltGr, which some layouts need for "?", as Ctrl and Alt.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return "";
  if (/[؟？]/.test(key)) return "?";
  return (/^[ -~\p{sc=Latin}]/u.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
