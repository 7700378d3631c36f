import { around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

/** Notes in hertz, one after another. Each lasts `ms`, and slides to `slide` times its pitch. */
type Sound = readonly [wave: OscillatorType, notes: number[], ms: number, slide: number, buzz: number[]];

const SOUNDS = {
  miss: ["sine", [620], 170, 0.35, [15]],
  hit: ["sawtooth", [190], 240, 0.25, [70]],
  sunk: ["sawtooth", [190, 140, 95], 210, 0.35, [70, 50, 200]],
  turn: ["triangle", [660, 880], 110, 1, [30, 60, 30]],
  found: ["triangle", [523, 660, 880], 130, 1, [120, 60, 120]],
  tick: ["square", [1000], 35, 1, [10]],
  won: ["triangle", [523, 659, 784, 1047], 160, 1, [60, 50, 60, 50, 250]],
  lost: ["triangle", [392, 330, 262], 260, 0.97, [350]],
  drawn: ["triangle", [440, 440], 200, 1, [120]],
} satisfies Record<string, Sound>;

type SoundName = keyof typeof SOUNDS;

const TICKING_SECONDS = 5;
const LOUDNESS = 0.16;
/** A sound that the browser has delayed for longer than this is out of date, and is not played. */
const STALE_MS = 700;

/** Plays sounds and vibrations for game events. One saved setting turns both on or off. */
export function enhanceSounds(): void {
  let enabled = settings().sound !== false;
  let audio: AudioContext | undefined;

  async function wake(): Promise<AudioContext> {
    audio ??= new AudioContext();
    await audio.resume();
    return audio;
  }

  function play(...names: (SoundName | undefined)[]): void {
    const sounds: Sound[] = names.flatMap((name) => (name ? [SOUNDS[name]] : []));
    if (!enabled || sounds.length === 0) return;
    navigator.vibrate?.(sounds.at(-1)?.[4] ?? 0);
    const askedAt = Date.now();
    wake().then(
      (context) => Date.now() - askedAt < STALE_MS && synthesise(context, sounds),
      () => {},
    );
  }

  const box = byId<HTMLInputElement>("sound");
  if (box) box.checked = enabled;
  on("change", (event) => {
    if (!around(event, "#sound")) return;
    enabled = Boolean(box?.checked);
    keepSettings({ sound: enabled });
    play("turn");
  });

  // Safari starts audio only just after a press. Starting it is slow, so the press is drawn first.
  on("click", () => setTimeout(() => enabled && wake().catch(() => {}), 100));
  hear("second", (seconds) => seconds > 0 && seconds <= TICKING_SECONDS && play("tick"));
  hear("news", ({ landed, moment }) => {
    const outcome = (["sunk", "hit", "miss"] as const).find((state) =>
      landed.some(({ dataset }) => dataset.state === state),
    );
    play(outcome, moment);
  });
}

function synthesise(context: AudioContext, sounds: readonly Sound[]): void {
  let start = context.currentTime;
  for (const [type, notes, ms, slide] of sounds) {
    for (const pitch of notes) {
      const end = start + ms / 1000;
      const tone = new OscillatorNode(context, { type });
      const volume = new GainNode(context);
      tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, end);
      // A note that began or ended at once would click.
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(LOUDNESS, start + 0.005)
        .exponentialRampToValueAtTime(0.004, end);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end);
      start = end;
    }
  }
}
