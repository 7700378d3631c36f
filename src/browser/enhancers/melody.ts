import type { Sound } from "../signals.ts";

/** Connects a source to the speakers, fading in at once and out by `end`. A sound that began at full volume would click. */
export function fade(source: AudioNode, loudness: number, start: number, end: number): void {
  const volume = new GainNode(source.context);
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.005)
    .exponentialRampToValueAtTime(0.004, end);
  source.connect(volume).connect(source.context.destination);
}

interface Voice {
  readonly wave?: OscillatorType;
  /** Each note slides to this many times its pitch. */
  readonly slide?: number;
  readonly loudness?: number;
}

/** Notes in hertz, one after another. Each lasts `ms`. */
export function melody(
  notes: number[],
  ms: number,
  buzz: number[],
  { wave = "triangle", slide = 1, loudness = 0.16 }: Voice = {},
): Sound {
  return {
    buzz,
    synthesise(context, from) {
      notes.forEach((pitch, index) => {
        const start = from + (index * ms) / 1000;
        const end = start + ms / 1000;
        const tone = new OscillatorNode(context, { type: wave });
        tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, end);
        fade(tone, loudness, start, end);
        tone.start(start);
        tone.stop(end);
      });
    },
  };
}
