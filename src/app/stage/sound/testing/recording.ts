/** Renders sound without a loudspeaker, and measures it. */
import type { Cue } from '@app/game/cue';
import type { Sound } from '@app/game/sound';
import { range } from '@engine/lists';
import { raised, Synthesiser, type Playing } from '../synthesiser';

export const RATE = 22_050;

export const studio = (seconds: number) => new OfflineAudioContext(1, seconds * RATE, RATE);

export const samplesOf = async (context: OfflineAudioContext) =>
  (await context.startRendering()).getChannelData(0);

export function record(sound: Cue | Sound, playing?: Playing) {
  const context = studio(2);
  new Synthesiser(context).play(sound, playing);
  return samplesOf(context);
}

/** Makes the app's own context a silent one that runs. */
export function useStudio(context: () => OfflineAudioContext) {
  spyOn(window, 'AudioContext').and.callFake(function () {
    return Object.defineProperties(context(), {
      state: { get: () => 'running', configurable: true },
      resume: { value: () => Promise.resolve(), configurable: true },
    });
  } as never);
}

export const between = (samples: Float32Array, from: number, to = Infinity) =>
  samples.subarray(from * RATE, to * RATE);

export const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The largest change from one sample to the next. A click is a large one. */
export const jumpOf = (samples: Float32Array) =>
  peakOf(samples.subarray(1).map((sample, index) => sample - samples[index]!));

/** Without the silence before and after. */
export function trimmed(samples: Float32Array) {
  const isHeard = (sample: number) => Math.abs(sample) > 1e-6;
  return samples.subarray(samples.findIndex(isHeard), samples.findLastIndex(isHeard) + 1);
}

/** The strongest note in the two octaves from a pitch, in semitones above it. */
export function noteOf(samples: Float32Array, lowestHertz: number) {
  const strengths = range(24).map((note) => {
    const turn = (2 * Math.PI * raised(lowestHertz, note)) / RATE;
    const match = (wave: (angle: number) => number) =>
      samples.reduce((sum, sample, index) => sum + sample * wave(turn * index), 0);
    return Math.hypot(match(Math.sin), match(Math.cos));
  });
  return strengths.indexOf(Math.max(...strengths));
}

/** What every sound must be: audible, short, and without a click at either end. */
export async function expectWellMade(sound: Sound, name: string) {
  const samples = trimmed(await record(sound));
  expect(peakOf(samples)).withContext(`${name}'s peak`).toBeGreaterThan(0.05);
  expect(peakOf(samples)).withContext(`${name}'s peak`).toBeLessThan(0.85);
  expect(samples.length / RATE)
    .withContext(`${name}'s seconds`)
    .toBeLessThan(1.9);
  for (const edge of [samples.subarray(0, 3), samples.subarray(-3)])
    expect(peakOf(edge)).withContext(`${name}'s edge`).toBeLessThan(0.02);
}
