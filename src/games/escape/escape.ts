/** Escape, the chase in turns, behind the engine's `Game` interface. */
import type { Game } from '@engine/game';
import { withCell } from '@engine/grid';
import { applyRules, quietly } from '@engine/pipeline';
import * as v from 'valibot';
import { Cell } from './cell';
import { announceLoss, jump, walk } from './hero';
import { announceWin, isLevelWon, nextLevel, startLevel } from './levels';
import { chase, robotsOn } from './robots';
import { STEPS } from './steps';
import type { Change, EscapeInput, EscapeState, EscapeTypes, EscapeView } from './types';

function obey(state: EscapeState, input: EscapeInput): Change {
  if (input === 'nextLevel') return isLevelWon(state) ? nextLevel(state) : quietly(state);
  if (state.lostTo || isLevelWon(state)) return quietly(state);

  const move = input === 'jump' ? jump(state) : walk(state, input);
  const isRefused = move.state === state;
  return isRefused ? move : applyRules([() => move, chase, announceLoss, announceWin], state);
}

function view(state: EscapeState): EscapeView {
  const { board, hero, safeJumps, level, lostTo } = state;
  return {
    board: withCell(board, hero, lostTo ? Cell.Fallen : Cell.Hero),
    hero,
    robots: robotsOn(board).length,
    safeJumps,
    level,
    isLevelWon: isLevelWon(state),
  };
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
  view,
};
