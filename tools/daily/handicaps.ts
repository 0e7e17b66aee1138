/** Gives a bot some of a person's faults. */
import type { Pilot } from '@engine/game';
import type { Rules } from '@games/snake/core/rules';
import type { SnakeInput, SnakeTypes } from '@games/snake/core/state';
import { Opponent } from '@games/snake/opponents/opponent';
import { Dice } from '../adventure/player/dice';
import { PERSON } from '../adventure/player/late-player';

const PATIENCE_TICKS = 150;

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

/** A careful bot circles for ever round a food in a dead end. This one goes for it after a while. */
export function withImpatience(pilot: Pilot<SnakeTypes>, rules: Rules): Pilot<SnakeTypes> {
  const greedy = new Opponent(rules, 0, 'easy');
  let [peak, waited] = [0, 0];
  return {
    decide(view) {
      const score = view.snakes[0]?.score ?? 0;
      [peak, waited] = score > peak ? [score, 0] : [peak, waited + 1];
      return (waited > PATIENCE_TICKS ? greedy : pilot).decide(view);
    },
  };
}
