/** Snake on a grid. Every mode runs this one list of steps, and each step heeds its own setting. */
import type { Game } from '@engine/game';
import { applyRules, quietly } from '@engine/pipeline';
import { layOut, startGame } from './layout';
import { inputSchema, settingsSchema } from './schemas';
import type { SnakeInput, SnakeRule, SnakeState, SnakeStep, SnakeTypes } from './state';
import { countDownBonus, offerBonus } from './steps/bonus';
import { clearSealedFood, dropBricks } from './steps/bricks';
import { eat } from './steps/eat';
import { judge } from './steps/judge';
import { move } from './steps/move';
import { keepPoison, sicken } from './steps/poison';
import { restockFood } from './steps/restock';
import { queueTurn, steers, turn } from './steps/steer';
import { passTime, tickMs } from './steps/time';
import { trap } from './steps/trap';
import { viewOf } from './view';

const TICK: readonly SnakeRule[] = [
  turn,
  move,
  eat,
  sicken,
  countDownBonus,
  dropBricks,
  clearSealedFood,
  restockFood,
  offerBonus,
  keepPoison,
  trap,
  judge,
  passTime,
];

function openNextLevel(state: SnakeState): SnakeStep {
  const level = state.level + 1;
  const laidOut = layOut({ ...state, level, stage: 'levelReady' });
  return { ...laidOut, events: [{ name: 'levelStarted', level: level + 1 }, ...laidOut.events] };
}

function step(state: SnakeState, inputs: readonly SnakeInput[]): SnakeStep {
  if (state.outcome) return quietly(state);
  switch (state.stage) {
    case 'playing':
      return applyRules(TICK, inputs.reduce(queueTurn, state));
    case 'levelWon':
      return inputs.some(({ type }) => type === 'nextLevel')
        ? openNextLevel(state)
        : quietly(state);
    case 'levelReady':
      return inputs.some((input) => steers(state, input))
        ? step({ ...state, stage: 'playing' }, inputs)
        : quietly(state);
  }
}

export const snakeGame: Game<SnakeTypes> = {
  id: 'snake',
  rulesVersion: 1,
  settingsSchema,
  inputSchema,
  start: startGame,
  begins: steers,
  step,
  interval: (state) => (state.stage === 'playing' ? tickMs(state) : null),
  status: ({ snakes, outcome }) => ({ scores: snakes.map(({ score }) => score), outcome }),
  view: viewOf,
};
