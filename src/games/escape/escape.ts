/** Escape, the chase in turns, behind the engine's `Game` interface. */
import type { Game } from '@engine/game';
import { applyRules, quietly } from '@engine/pipeline';
import * as v from 'valibot';
import { announceLoss, jump, walk } from './hero';
import { announceWin, isLevelWon, nextLevel, startLevel } from './levels';
import { chase } from './robots';
import { STEPS } from './steps';
import type { Change, EscapeInput, EscapeState, EscapeTypes } from './types';
import { viewOf } from './view';

function obey(state: EscapeState, input: EscapeInput): Change {
  if (input === 'nextLevel') return isLevelWon(state) ? nextLevel(state) : quietly(state);
  if (state.lostTo || isLevelWon(state)) return quietly(state);

  const move = input === 'jump' ? jump(state) : walk(state, input);
  const isRefused = move.state === state;
  return isRefused ? move : applyRules([() => move, chase, announceLoss, announceWin], state);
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
      inputs.map((input) => (state: EscapeState) => obey(state, input)),
      start,
    ),
  interval: () => null,
  status: ({ score, lostTo }) => ({
    scores: [score],
    outcome: lostTo && { result: 'lost', winner: null, cause: lostTo },
  }),
  view: viewOf,
};
