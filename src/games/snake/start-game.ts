/** The first state of a game. A preview imports this alone, and so loads no schemas. */
import type { Seed } from '@engine/random';
import { perform, type Rules } from './core/rules';
import type { BaseSettings } from './core/settings';
import type { SnakeState } from './core/state';
import { STATE_WHILE_OFF } from './defaults';

export function startGame(rules: Rules, settings: BaseSettings, seed: Seed): SnakeState {
  const nothingYet = { board: [], snakes: [], foods: [], eaten: 0, elapsedMs: 0, outcome: null };
  const spawned = { food: 0, ...STATE_WHILE_OFF.spawned };
  const blank = { settings, seed, ...nothingYet, ...STATE_WHILE_OFF, spawned };
  return perform(rules.layout, blank, rules).state;
}
