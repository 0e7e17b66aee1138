/** Plays Stacker as a practised person does: a key at a time, and to a wall by holding one. */
import { range } from '@engine/lists';
import { Cell } from '@games/stacker/cell';
import { handlingOf } from '@games/stacker/handling';
import { stacker } from '@games/stacker/stacker';
import type { StackerInput, StackerState, StackerTypes } from '@games/stacker/types';
import { VISIBLE } from '@games/stacker/well';
import type { Player } from './rollouts';
import { flawsOf } from './stacking';

/** The inputs of each of the next ticks. */
type Plan = readonly (readonly StackerInput[])[];

const TURNS: readonly Plan[] = [[], [['turnRight']], [['turnLeft']], [['halfTurn']]];
const THINKING_TICKS = 15;

const wait = (ticks: number): Plan => range(ticks).map(() => []);

/** The turn comes while the key is held, so that the repeat takes the turned piece back to the wall. */
function toWall(side: 'left' | 'right', turn: Plan, state: StackerState): Plan {
  const { repeatDelay, repeatRate } = handlingOf(state);
  const held = repeatDelay + (repeatRate * VISIBLE.width) / 2;
  return [[side], ...wait(held), ...turn, ...wait(repeatRate), ['releaseAll']];
}

function placings(state: StackerState): Plan[] {
  const nudges = range(VISIBLE.width / 2).flatMap((cells) =>
    (['nudgeLeft', 'nudgeRight'] as const).map((nudge) => range(cells).map(() => [nudge])),
  );
  const ways = TURNS.flatMap((turn) => [
    toWall('left', turn, state),
    toWall('right', turn, state),
    ...nudges.map((moves) => [...turn, ...moves]),
  ]);
  return ways.map((way) => [...wait(THINKING_TICKS), ...way, ['down'], ['releaseDown'], ['drop']]);
}

function costAfter(start: StackerState, plan: Plan): number {
  const state = plan.reduce((before, inputs) => stacker.step(before, inputs).state, start);
  const heights = state.well.map(
    (row, y) => row.filter((cell) => cell !== Cell.Empty).length * (state.well.length - y),
  );
  return flawsOf(state) + heights.reduce((sum, height) => sum + height);
}

export class Placer implements Player<StackerTypes> {
  private plan: (readonly StackerInput[])[] = [];

  decide(state: StackerState): readonly StackerInput[] {
    if (this.plan.length === 0) {
      const rated = placings(state).map((plan) => ({ plan, cost: costAfter(state, plan) }));
      this.plan = [...rated.reduce((a, b) => (b.cost < a.cost ? b : a)).plan];
    }
    return this.plan.shift() ?? [];
  }

  randomMove(): readonly StackerInput[] {
    return ['drop'];
  }
}
