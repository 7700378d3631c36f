import { around, byId, on } from "../dom.ts";
import { hear, type Sound } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";
import { melody } from "./melody.ts";

const TURN = melody([660, 880], 110, [30, 60, 30]);
const FOUND = melody([523, 660, 880], 130, [120, 60, 120]);
const TICK = melody([1000], 35, [10], { wave: "square" });

const TICKING_SECONDS = 5;
/** A sound that the browser has delayed for longer than this is out of date, and is not played. */
const STALE_MS = 700;

/** Plays every sound and vibration, and makes those that call the player. One saved setting turns both on or off. */
export function enhanceSounds(): void {
  let enabled = settings().sound !== false;
  let audio: AudioContext | undefined;

  async function wake(): Promise<AudioContext> {
    audio ??= new AudioContext();
    await audio.resume();
    return audio;
  }

  function play({ buzz, synthesise }: Sound, delaySeconds = 0): void {
    if (!enabled) return;
    navigator.vibrate?.(buzz);
    const askedAt = Date.now();
    wake().then(
      (context) => Date.now() - askedAt < STALE_MS && synthesise(context, context.currentTime + delaySeconds),
      () => {},
    );
  }

  const box = byId<HTMLInputElement>("sound");
  if (box) box.checked = enabled;
  on("change", (event) => {
    if (!around(event, "#sound")) return;
    enabled = Boolean(box?.checked);
    keepSettings({ sound: enabled });
    play(TURN);
  });

  // Safari starts audio only just after a press. Starting it is slow, so the press is drawn first.
  on("click", () => setTimeout(() => enabled && wake().catch(() => {}), 100));
  hear("sound", play);
  hear("second", (seconds) => seconds > 0 && seconds <= TICKING_SECONDS && play(TICK));
  hear("news", ({ landed, moment }) => {
    if (moment === "found") play(FOUND);
    // The call to fire comes after the opponent's shot has been heard.
    if (moment === "turn") play(TURN, landed.length > 0 ? 0.6 : 0);
  });
}
