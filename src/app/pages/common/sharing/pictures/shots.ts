/** Chooses the ticks of a run that a GIF shows, and for how long. */
import { itemAt } from '@engine/lists';

/** The last seconds at the game's own speed, or the whole run sped up. */
export type Span = 'ending' | 'whole';

export interface Shot {
  readonly tick: number;
  readonly delayMs: number;
}

const ENDING_MS = 10_000;
const LONGEST_WHOLE_MS = 15_000;
const LEAST_SPEED_UP = 2;
const SHOT_MS = 50;
/** The final board stays so long before the GIF starts again. */
const HOLD_MS = 1500;
/** A GIF counts in hundredths of a second, and browsers slow down a frame of fewer than two. */
const DELAY = { stepMs: 10, leastMs: 20 };

/** `times` holds the time played at each tick. However long the run, there are at most 302 shots. */
export function shotsOf(times: ArrayLike<number>, span: Span): Shot[] {
  const lastTick = times.length - 1;
  const endMs = itemAt(times, lastTick);
  const speed = span === 'whole' ? Math.max(LEAST_SPEED_UP, endMs / LONGEST_WHOLE_MS) : 1;
  const shownAt = (tick: number): number =>
    Math.round(itemAt(times, tick) / speed / DELAY.stepMs) * DELAY.stepMs;
  const ticks: number[] = [];
  let dueMs = span === 'whole' ? 0 : (endMs - ENDING_MS) / speed;
  for (let tick = 0; tick < lastTick; tick++) {
    if (shownAt(tick) < dueMs) continue;
    ticks.push(tick);
    dueMs = shownAt(tick) + SHOT_MS;
  }
  const shots = ticks.map((tick, index) => ({
    tick,
    delayMs: Math.max(DELAY.leastMs, shownAt(ticks[index + 1] ?? lastTick) - shownAt(tick)),
  }));
  return [...shots, { tick: lastTick, delayMs: HOLD_MS }];
}
