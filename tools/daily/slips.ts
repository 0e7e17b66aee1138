/** Gives a bot a person's timing, as a rough check that the targets suit people. */
import type { Pilot } from '@engine/game';
import type { SnakeInput, SnakeTypes } from '@games/snake/core/state';
import { Dice } from '../adventure/player/dice';
import { PERSON } from '../adventure/player/late-player';

/** It aims each key at the middle of a tick, and one that is too late lands in the next. */
export function withSlips(
  pilot: Pilot<SnakeTypes>,
  tickMs: number,
  seed: number,
): Pilot<SnakeTypes> {
  const dice = new Dice(seed);
  let late: readonly SnakeInput[] = [];
  return {
    decide(view) {
      const [due, keys] = [late, pilot.decide(view)];
      const isLate = due.length === 0 && dice.error(PERSON.errorMs) > tickMs / 2;
      late = isLate ? keys : [];
      if (due.length > 0) return due;
      return isLate ? [] : keys;
    },
  };
}
