/** Escape, a turn-based chase in the style of BSD Robots, behind the engine's `Game` interface. */
import type { Game } from '@engine/game';
import { applyRules, quietly } from '@engine/pipeline';
import * as v from 'valibot';
import { emitLoss, jump, walk } from './hero';
import { emitWin, isLevelWon, nextLevel, startLevel } from './levels';
import { moveRobots } from './robots';
import { STEPS } from './steps';
import type { Change, EscapeInput, EscapeState, EscapeTypes } from './types';
import { viewOf } from './view';

function applyInput(state: EscapeState, input: EscapeInput): Change {
  if (input === 'nextLevel') return isLevelWon(state) ? nextLevel(state) : quietly(state);
  if (state.lostTo || isLevelWon(state)) return quietly(state);

  const move = input === 'jump' ? jump(state) : walk(state, input);
  const isRefused = move.state === state;
  return isRefused ? move : applyRules([() => move, moveRobots, emitLoss, emitWin], state);
}

export const escape: Game<EscapeTypes> = {
  id: 'escape',
  rulesVersion: 1,
  settingsSchema: v.object({}),
  inputSchema: v.picklist([...STEPS, 'jump', 'nextLevel']),
  start: (_, seed) => startLevel(seed, 1),
  begins: (_, input) => input !== 'nextLevel',
  step: (start, inputs) =>
    applyRules(
      inputs.map((input) => (state: EscapeState) => applyInput(state, input)),
      start,
    ),
  interval: () => null,
  status: ({ score, lostTo }) => ({
    scores: [score],
    outcome: lostTo && { result: 'lost', winner: null, cause: lostTo },
  }),
  view: viewOf,
};
