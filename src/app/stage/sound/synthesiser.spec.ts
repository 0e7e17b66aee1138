import type { Sound, Voice } from '@app/game/sound';
import { range } from '@engine/lists';
import { Synthesiser } from './synthesiser';
import {
  between,
  expectWellMade,
  jumpOf,
  noteOf,
  peakOf,
  RATE,
  record,
  samplesOf,
  studio,
  trimmed,
} from './testing/recording';
import { USUAL_SOUNDS } from './usual-sounds';

describe('Synthesiser', () => {
  const HUM: Voice = { wave: 'sine', hertz: 220, seconds: 0.3, level: 1 };

  it('makes a short, audible sound with clean edges for every cue', async () => {
    for (const [cue, sound] of Object.entries(USUAL_SOUNDS)) await expectWellMade(sound, cue);
  });

  it('has no click anywhere in a tune: nothing is steeper than its own wave', async () => {
    const samples = await record([{ ...HUM, notes: [0, 0, 0], gap: 0.331 }]);
    const steepest = (peakOf(samples) * 2 * Math.PI * HUM.hertz) / RATE;
    expect(jumpOf(samples)).toBeLessThan(1.1 * steepest);
  });

  it('plays the notes of a tune in turn, for as long as it says', async () => {
    const samples = trimmed(await record([{ ...HUM, notes: [0, 7, 4], gap: 0.3 }]));
    const heard = [0, 0.3, 0.6].map((from) => noteOf(between(samples, from, from + 0.3), 220));
    expect(heard).toEqual([0, 7, 4]);
    expect(samples.length / RATE).toBeCloseTo(0.9, 1);
  });

  it('slides a note', async () => {
    const samples = trimmed(await record([{ ...HUM, seconds: 1.8, slide: 6 }]));
    expect([0, 1.7].map((from) => noteOf(between(samples, from, from + 0.1), 220))).toEqual([0, 6]);
  });

  it('raises a meal by the semitones that are asked for', async () => {
    for (const semitones of [0, 7, 16])
      expect(noteOf(between(await record('eat', { semitones }), 0, 0.4), 523.3)).toBe(semitones);
  });

  it('does not clip, however much sounds at once', async () => {
    const din: Sound = range(5).flatMap(() => Object.values(USUAL_SOUNDS).flat());
    const peak = peakOf(await record(din));
    expect(peak).toBeGreaterThan(0.9);
    expect(peak).toBeLessThan(0.96);
  });

  it('plays a frequent sound from a recording that sounds the same', async () => {
    const [context, sound] = [studio(2), [{ ...HUM, notes: [0, 7], gap: 0.1, seconds: 0.1 }]];
    const synthesiser = new Synthesiser(context);
    const rendering = spyOn(OfflineAudioContext.prototype, 'startRendering').and.callThrough();
    const clock = spyOnProperty(context, 'currentTime');
    for (const time of [0, 0.3, 0.6]) {
      clock.and.returnValue(time);
      synthesiser.play(sound, { gain: 0.5 });
    }
    await rendering.calls.mostRecent().returnValue;
    await new Promise((resolve) => setTimeout(resolve));
    const oscillators = spyOn(OscillatorNode.prototype, 'start');
    clock.and.returnValue(1);
    synthesiser.play(sound, { gain: 0.5 });

    const samples = await samplesOf(context);
    const [made, recorded] = [between(samples, 0, 0.3), between(samples, 1)].map(trimmed);
    expect(oscillators).not.toHaveBeenCalled();
    expect(peakOf(recorded!)).toBeCloseTo(peakOf(made!), 2);
    expect(recorded!.length / RATE).toBeCloseTo(made!.length / RATE, 2);
  });

  it('plays once a sound that is asked for twice in a moment', async () => {
    const [context, sound] = [studio(1), [HUM]];
    const synthesiser = new Synthesiser(context);
    synthesiser.play(sound);
    synthesiser.play(sound);
    expect(peakOf(await samplesOf(context))).toBeCloseTo(peakOf(await record(sound)), 3);
  });
});
