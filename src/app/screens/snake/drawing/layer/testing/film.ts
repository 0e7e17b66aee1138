/** Plays a game from a picture, and keeps the layer's story of it. */
import type { Direction } from '@engine/geometry';
import type { SnakeState } from '@games/snake/core/state';
import { viewOf } from '@games/snake/core/view';
import type { SnakeSettings } from '@games/snake/settings';
import { fromPicture, step } from '@games/snake/testing/picture';
import { figureOf } from '../figure-of';
import type { SnakePicture } from '../messages';
import { continued, type Story } from '../story';

export const TICK_MS = 100;

export function pictureOf(state: SnakeState, tick: number): SnakePicture {
  return { view: viewOf(state), tick, interval: TICK_MS, phase: 'running' };
}

export class Film {
  state: SnakeState;
  story: Story;

  constructor(start: string | SnakeState, changes: Partial<SnakeSettings> = {}) {
    this.state = typeof start === 'string' ? fromPicture(start, changes) : start;
    this.story = continued(null, pictureOf(this.state, 0), 0);
  }

  tick(...keys: Direction[]) {
    const tick = this.story.picture.tick + 1;
    this.state = step(this.state, ...keys).state;
    this.story = continued(this.story, pictureOf(this.state, tick), tick * TICK_MS);
    return this;
  }

  /** The first snake, so many ticks after the last frame. */
  figure(ticks: number) {
    return figureOf(this.story, this.story.crawls[0]!, this.story.steppedAt + ticks * TICK_MS);
  }
}
