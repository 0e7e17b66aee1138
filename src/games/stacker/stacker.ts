/** Stacker, the game of falling pieces, behind the engine's `Game` interface. */
import type { Game } from '@engine/game';
import { applyRules, quietly, type Rule } from '@engine/pipeline';
import { stream, type Seed } from '@engine/random';
import * as v from 'valibot';
import { deal } from './bag';
import { CONTROLS, NO_KEYS, autoShift, moveInstantly } from './controls';
import { outcomeOf, watchClock } from './goals';
import { TICK_MS } from './gravity';
import { handlingSchema } from './handling';
import { lockWhenDue, newActivePiece } from './locking';
import { applyGravity } from './moves';
import { INITIAL_SCORE_STATE } from './scoring';
import {
  GOALS,
  NUDGES,
  PRESSES,
  RELEASES,
  type StackerStep,
  type StackerEvent,
  type StackerInput,
  type StackerSettings,
  type StackerState,
  type StackerTypes,
} from './types';
import { viewOf } from './view';
import { HIDDEN_ROWS, VISIBLE, emptyRows } from './well';

type StackerRule = Rule<StackerState, StackerEvent>;

function start({ goal, handling }: StackerSettings, seed: Seed): StackerState {
  const well = emptyRows(HIDDEN_ROWS + VISIBLE.height);
  const [shape, bag] = deal({ upcoming: [], random: stream(seed) });
  return {
    ...(goal && { goal }),
    ...(handling && { handling }),
    well,
    active: newActivePiece(well, shape),
    held: null,
    bag,
    keys: NO_KEYS,
    tally: { ...INITIAL_SCORE_STATE, ...(goal === 'sprint' && { isLevelFixed: true }) },
    feat: null,
    tick: 0,
    isOver: false,
  };
}

function countTick(state: StackerState): StackerStep {
  return quietly({ ...state, tick: state.tick + 1 });
}

function unlessOver(rule: StackerRule): StackerRule {
  return (state, earlier) => (state.isOver ? quietly(state) : rule(state, earlier));
}

function step(state: StackerState, inputs: readonly StackerInput[]): StackerStep {
  const controls = inputs.map((input) => CONTROLS[input]);
  // Any of these may turn a piece, uncover a gap or bring a new piece, and the next must find it moved.
  const moves = [...controls, autoShift, applyGravity, lockWhenDue].flatMap((rule) => [
    rule,
    moveInstantly,
  ]);
  return applyRules([countTick, ...moves, watchClock].map(unlessOver), state);
}

export const stacker: Game<StackerTypes> = {
  id: 'stacker',
  rulesVersion: 1,
  settingsSchema: v.object({
    goal: v.optional(v.picklist(GOALS)),
    handling: v.optional(handlingSchema),
  }),
  inputSchema: v.picklist([...PRESSES, ...NUDGES, ...RELEASES]),
  inputsOnPause: ['releaseAll'],
  start,
  begins: (_, input) => !RELEASES.some((release) => release === input),
  step,
  interval: () => TICK_MS,
  status: (state) => ({ scores: [state.tally.score], outcome: outcomeOf(state) }),
  view: viewOf,
};
