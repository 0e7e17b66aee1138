/** Makes a game for the engine out of a rulebook. It holds only the mechanics that the book lists. */
import type { Game, Status } from '@engine/game';
import { quietly } from '@engine/pipeline';
import type { Rules } from './core/rules';
import { inputSchemaFor, settingsSchemaFor } from './core/schemas';
import type { BaseSettings } from './core/settings';
import { eliminationsIn, scoresOf } from './core/snake';
import type { SnakeCause, SnakeState, SnakeTypes } from './core/state';
import { DEFAULT_SETTINGS } from './defaults';
import { rulesOf, type Rulebook } from './rulebook';
import type { SnakeSettings } from './settings';
import { startGame } from './start-game';
import { steers } from './tick-stages/steer';

export interface SnakeGame extends Game<SnakeTypes<SnakeSettings>> {
  /** The rules that it plays by under some settings, for computer players to consult. */
  readonly rulesFor: (settings: BaseSettings) => Rules;
}

/** Who is out is worked out here and not stored, so runs of every version can say it. */
function statusOf(state: SnakeState): Status<SnakeCause> {
  const { outcome } = state;
  const scores = scoresOf(state);
  if (!outcome || scores.length === 1) return { scores, outcome };
  return { scores, outcome: { ...outcome, eliminations: eliminationsIn(state) } };
}

export function createSnakeGame(rulebook: Rulebook): SnakeGame {
  // Memoised, because every state of a run shares one settings object.
  const known = new WeakMap<BaseSettings, Rules>();
  const rulesFor = (settings: BaseSettings): Rules => {
    const rules = known.get(settings) ?? rulesOf(rulebook, settings);
    known.set(settings, rules);
    return rules;
  };
  return {
    id: 'snake',
    rulesVersion: rulebook.version,
    previous: rulebook.previous && createSnakeGame(rulebook.previous),
    settingsSchema: settingsSchemaFor<SnakeSettings>(rulebook.mechanics, DEFAULT_SETTINGS),
    inputSchema: inputSchemaFor(rulebook.mechanics),
    rulesFor,
    start: (settings, seed) => startGame(rulesFor(settings), settings, seed),
    begins: (state, input) => steers(state, rulesFor(state.settings), input),
    step(state, inputs) {
      const rules = rulesFor(state.settings);
      return state.outcome ? quietly(state) : rules.step(state, rules, inputs);
    },
    interval(state) {
      const rules = rulesFor(state.settings);
      return rules.interval(state, rules);
    },
    status: statusOf,
    view: (state) => rulesFor(state.settings).view(state),
  };
}
