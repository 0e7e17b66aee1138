/** Keeps a recording of each sound that is heard often, since playing one takes far fewer nodes. */
import type { Sound } from '@app/game/sound';

const PLAYS_BEFORE_SAMPLING = 3;

export class Sampler {
  private readonly plays = new WeakMap<Sound, number>();
  private readonly samples = new WeakMap<Sound, AudioBuffer>();

  constructor(private readonly render: (sound: Sound) => Promise<AudioBuffer>) {}

  /** Counts a playing of the sound, and gives its recording once there is one. */
  sampleOf(sound: Sound): AudioBuffer | undefined {
    const plays = (this.plays.get(sound) ?? 0) + 1;
    this.plays.set(sound, plays);
    // Without a recording the sound is still heard, so a failure needs no message.
    if (plays === PLAYS_BEFORE_SAMPLING) this.record(sound).catch(() => undefined);
    return this.samples.get(sound);
  }

  private async record(sound: Sound): Promise<void> {
    this.samples.set(sound, await this.render(sound));
  }
}
