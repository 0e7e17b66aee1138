/** Plays a replay once and keeps keyframes, so that any tick is only a few steps from one. */
import type { GameTypes, Status } from '../game';
import { itemAt } from '../lists';
import type { Moment, Playback } from './playback';

/** Keyframes are this many ticks apart, or further where there would be too many. */
export const MIN_KEYFRAME_SPACING = 100;
const MAX_KEYFRAMES = 1000;
/** A scrubber has no room for more marks of one event than this. */
const MAX_MARKS = 150;

export interface Mark {
  readonly tick: number;
  readonly name: string;
}

/** What is known of a replay once it has been played to its end. */
export interface ReplaySummary {
  /** As the game's schema read them. */
  readonly settings: unknown;
  readonly hasLatestRules: boolean;
  /** Whether the latest rules show the same start for its settings and seed. */
  readonly startsAsLatest: boolean;
  readonly status: Status;
  /** The time played at each tick, in milliseconds. */
  readonly times: Float64Array;
  readonly marks: readonly Mark[];
}

export class Timeline<T extends GameTypes> {
  readonly last: Moment<T>;
  readonly times: Float64Array;
  readonly marks: Mark[] = [];
  private readonly spacing: number;
  private readonly keyframes: Moment<T>[];
  private readonly lastMarked = new Map<string, number>();
  private current: Moment<T>;

  /** `onProgress` hears what share has been played, from 0 to 1. */
  constructor(
    readonly playback: Playback<T>,
    onProgress?: (share: number) => void,
  ) {
    const { ticks } = playback.replay;
    this.spacing = Math.max(MIN_KEYFRAME_SPACING, Math.ceil(ticks / MAX_KEYFRAMES));
    this.times = new Float64Array(ticks + 1);
    this.current = playback.first;
    this.keyframes = [playback.first];
    this.last = playback.playThrough((moment) => {
      this.times[moment.tick] = moment.playedMs;
      this.mark(moment);
      if (moment.tick % this.spacing > 0) return;
      this.keyframes.push(moment);
      onProgress?.(moment.tick / ticks);
    });
  }

  /** Goes to any tick of the replay. */
  seek(tick: number): Moment<T> {
    const keyframe = itemAt(this.keyframes, Math.floor(tick / this.spacing));
    if (tick < this.current.tick || keyframe.tick > this.current.tick) this.current = keyframe;
    return this.advance(tick);
  }

  /** Goes on to a later tick through every moment between. */
  advance(tick: number, visit?: (moment: Moment<T>) => void): Moment<T> {
    this.current = this.playback.play(this.current, tick, visit);
    return this.current;
  }

  private mark({ tick, events }: Moment<T>): void {
    const minGap = this.playback.replay.ticks / MAX_MARKS;
    for (const { name } of events) {
      if (tick - (this.lastMarked.get(name) ?? -Infinity) < minGap) continue;
      this.lastMarked.set(name, tick);
      this.marks.push({ tick, name });
    }
  }
}
