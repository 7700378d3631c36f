import { fade, melody } from "../enhancers/melody.ts";
import { emit, type News, type Sound } from "../signals.ts";
import { FINALE_MS } from "./ending.ts";
import { FLIGHT_MS, isStill } from "./sprites.ts";

let whiteNoise: AudioBuffer | undefined;

function noiseFor({ sampleRate }: BaseAudioContext): AudioBuffer {
  if (whiteNoise) return whiteNoise;
  whiteNoise = new AudioBuffer({ length: sampleRate / 4, sampleRate });
  const samples = whiteNoise.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
  return whiteNoise;
}

/** Noise through a filter that closes from `hertz`: high for a splash, low for a blast. */
function rush(hertz: number, seconds: number, loudness: number): Sound {
  return {
    buzz: [],
    synthesise(context, start) {
      const noise = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
      const filter = new BiquadFilterNode(context, { type: "lowpass" });
      filter.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz / 6, start + seconds);
      fade(noise.connect(filter), loudness, start, start + seconds);
      noise.start(start);
      noise.stop(start + seconds);
    },
  };
}

/** Sounds together, each after its own delay in seconds. */
function layered(buzz: number[], ...layers: (readonly [delay: number, sound: Sound])[]): Sound {
  return {
    buzz,
    synthesise(context, start) {
      for (const [delay, { synthesise }] of layers) synthesise(context, start + delay);
    },
  };
}

// Loudness follows importance: a miss is a quiet splash, a hit a blast, and a sinking two blasts and a groan.
const OUTCOMES = {
  sunk: layered(
    [70, 50, 200],
    [0, rush(1400, 0.5, 0.5)],
    [0.18, rush(700, 1.1, 0.6)],
    [0, melody([150, 110, 73], 260, [], { wave: "sawtooth", slide: 0.5, loudness: 0.2 })],
  ),
  hit: layered([70], [0, rush(1200, 0.45, 0.4)], [0, melody([140], 260, [], { wave: "sawtooth", slide: 0.3 })]),
  miss: layered(
    [15],
    [0, rush(3600, 0.3, 0.07)],
    [0, melody([620], 140, [], { wave: "sine", slide: 0.35, loudness: 0.07 })],
  ),
};

/** Each weapon is heard as it leaves: a ping and its echo, a rising hiss, and a roll of guns. */
const LAUNCHES: Readonly<Record<string, Sound>> = {
  sonar: layered(
    [20],
    [0, melody([1320], 600, [], { wave: "sine", slide: 0.98 })],
    [0.35, melody([1320], 600, [], { wave: "sine", slide: 0.98, loudness: 0.05 })],
  ),
  torpedo: layered(
    [],
    [0, rush(5000, 0.4, 0.12)],
    [0, melody([110], 300, [], { wave: "sawtooth", slide: 3, loudness: 0.08 })],
  ),
  barrage: layered([], ...[0, 0.05, 0.1, 0.15, 0.2].map((delay) => [delay, rush(900, 0.16, 0.3)] as const)),
};

const RESULTS = {
  won: layered(
    [60, 50, 60, 50, 250],
    [0, melody([523, 659, 784], 150, [])],
    ...[523, 784, 1047].map((pitch) => [0.45, melody([pitch], 900, [])] as const),
  ),
  lost: melody([392, 330, 262], 300, [350], { slide: 0.97, loudness: 0.12 }),
  drawn: melody([440, 440], 200, [120]),
};

/** Sounds each shot as its shell lands, and the result as its scene opens. */
export function soundShots({ landed, moment }: News, weapon = ""): void {
  const outcome = (["sunk", "hit", "miss"] as const).find((state) =>
    landed.some(({ dataset }) => dataset.state === state),
  );
  const result = moment === "won" || moment === "lost" || moment === "drawn" ? RESULTS[moment] : undefined;
  const shot = outcome && OUTCOMES[outcome];
  const launch = LAUNCHES[weapon];
  const layers: [number, Sound][] = launch ? [[0, launch]] : [];
  if (shot) layers.push([isStill() ? 0 : FLIGHT_MS / 1000, shot]);
  if (result) layers.push([shot ? FINALE_MS / 1000 : 0, result]);
  const buzz = (result ?? shot ?? launch)?.buzz ?? [];
  // Building a sound takes a slow phone some time, so the shot is drawn first.
  if (layers.length > 0) setTimeout(() => emit("sound", layered(buzz, ...layers)));
}
