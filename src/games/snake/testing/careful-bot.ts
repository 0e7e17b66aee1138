/** A player for tests whose games last, and still hold random keys. */
import { range } from '@engine/lists';
import type { Bot } from '@engine/testing/conformance';
import { snakeCount, type BaseSettings } from '../core/settings';
import type { SnakeInput, SnakeState, SnakeTypes } from '../core/state';
import { Opponent } from '../opponents/opponent';
import { snakeGame } from '../snake-game';

/** Long enough for a full queue of turns to be made. */
const LOOKAHEAD = 3;

const crashesIn = ({ snakes }: SnakeState) => snakes.filter(({ crash }) => crash).length;

/** Steers every snake as a medium opponent does, but plays random keys that crash nobody soon. */
export function carefulBot(settings: BaseSettings): Bot<SnakeTypes> {
  const rules = snakeGame.rulesFor(settings);
  const pilots = range(snakeCount(settings)).map((player) => new Opponent(rules, player, 'medium'));

  function careful(state: SnakeState) {
    const view = snakeGame.view(state);
    return pilots.flatMap((pilot) => pilot.decide(view));
  }

  function isHarmless(state: SnakeState, inputs: readonly SnakeInput[]) {
    const later = range(LOOKAHEAD - 1).reduce(
      (before) => snakeGame.step(before, careful(before)).state,
      snakeGame.step(state, inputs).state,
    );
    return crashesIn(later) === crashesIn(state);
  }

  return (state, random) =>
    random.length > 0 && isHarmless(state, random) ? random : careful(state);
}
