import type { Strength } from '../core/settings';
import type { SnakeState } from '../core/state';
import { Opponent } from '../opponents/opponent';
import { snakeGame } from '../snake-game';
import { rulesIn } from './picture';

/** The way that player one goes when the computer steers it. */
export function choiceOf(strength: Strength, state: SnakeState) {
  const [turn] = new Opponent(rulesIn(state), 0, strength).decide(snakeGame.view(state));
  return turn?.direction ?? 'straight on';
}
