/** Stacker, the game of falling pieces, behind the engine's `Game` interface. */
import type { Game } from '@engine/game';
import { applyRules, quietly, type Rule } from '@engine/pipeline';
import { stream, type Seed } from '@engine/random';
import * as v from 'valibot';
import { deal } from './bag';
import { CONTROLS, NO_KEYS, autoShift } from './controls';
import { TICKS_PER_SECOND } from './gravity';
import { lockWhenDue, newActivePiece } from './locking';
import { applyGravity } from './moves';
import { INITIAL_SCORE_STATE } from './scoring';
import {
  PRESSES,
  RELEASES,
  type StackerStep,
  type StackerEvent,
  type StackerInput,
  type StackerState,
  type StackerTypes,
} from './types';
import { viewOf } from './view';
import { HIDDEN_ROWS, VISIBLE, emptyRows } from './well';

type StackerRule = Rule<StackerState, StackerEvent>;

const TICK_MS = 1000 / TICKS_PER_SECOND;

function start(seed: Seed): StackerState {
  const well = emptyRows(HIDDEN_ROWS + VISIBLE.height);
  const [shape, bag] = deal({ upcoming: [], random: stream(seed) });
  return {
    well,
    active: newActivePiece(well, shape),
    held: null,
    bag,
    keys: NO_KEYS,
    tally: INITIAL_SCORE_STATE,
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
  const rules = [countTick, ...controls, autoShift, applyGravity, lockWhenDue];
  return applyRules(rules.map(unlessOver), state);
}

export const stacker: Game<StackerTypes> = {
  id: 'stacker',
  rulesVersion: 1,
  settingsSchema: v.object({}),
  inputSchema: v.picklist([...PRESSES, ...RELEASES]),
  inputsOnPause: ['releaseAll'],
  start: (_, seed) => start(seed),
  begins: (_, input) => PRESSES.some((press) => press === input),
  step,
  interval: () => TICK_MS,
  status: ({ tally, isOver }) => ({
    scores: [tally.score],
    outcome: isOver ? { result: 'lost', winner: null, cause: 'noRoom' } : null,
  }),
  view: viewOf,
};
