/** Siege's levels: each starts with its own bricks, and is won by ending it at a target length. */
import type { Point, Size } from '@engine/geometry';
import { cellsWhere } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { withOccupants } from '../core/board';
import { defineMechanic } from '../core/mechanic';
import { perform, type Action, type Rules, type Rulings } from '../core/rules';
import { flag } from '../core/setting';
import { snakeCount } from '../core/settings';
import type { SnakeState, SnakeStep } from '../core/state';
import { steers } from '../tick-stages/steer';
import { BRICK } from './bricks';

/** After a level is won the game waits for `nextLevel`, and then for a direction. */
export type LevelPhase = 'playing' | 'levelWon' | 'levelReady';

declare module '../core/state' {
  interface SnakeState {
    /** Counted from 0. */
    readonly level: number;
    readonly stage: LevelPhase;
  }
  interface SnakeView {
    /** The level, counted from 1, and the length that wins it. */
    readonly level?: { readonly number: number; readonly target: number };
    readonly stage?: LevelPhase;
  }
  interface SnakeInputs {
    nextLevel: unknown;
  }
  interface SnakeEvents {
    levelWon: { level: number };
    levelStarted: { level: number };
  }
  interface Endings {
    targetReached: true;
  }
}

declare module '../core/clashes' {
  interface Clashes {
    /** The levels are drawn for one snake on a board of this size. */
    levelsMisfit: Size & { setting: 'levels' };
  }
}

const SIZE: Size = { width: 20, height: 16 };

interface Level {
  readonly target: number;
  /** The top left quarter of the board, which the other three mirror. */
  readonly quarter: readonly string[];
}

// prettier-ignore
export const LEVELS: readonly Level[] = [
  { target: 60, quarter: [
    '###.......',
    '#.........',
    '#.........',
    '#.........',
  ] },
  { target: 70, quarter: [
    '###.......',
    '#.........',
    '#.........',
    '#.........',
    '......####',
  ] },
  { target: 80, quarter: [
    '........##',
    '..........',
    '..........',
    '...####...',
    '...#......',
    '...#......',
    '..........',
    '#.........',
  ] },
  { target: 90, quarter: [
    '######....',
    '#.........',
    '#.........',
    '#..##...##',
    '#..##...##',
  ] },
  { target: 100, quarter: [
    '########..',
    '#.........',
    '#.........',
    '#..#####..',
    '#..#......',
    '#..#......',
    '.........#',
  ] },
];

function isLevelBrick({ quarter }: Level, { x, y }: Point): boolean {
  return quarter[Math.min(y, SIZE.height - 1 - y)]?.[Math.min(x, SIZE.width - 1 - x)] === '#';
}

const layBricks: Action = (state) => {
  const cells = cellsWhere(state.board, (_, cell) =>
    isLevelBrick(itemAt(LEVELS, state.level), cell),
  );
  return quietly({ ...state, board: withOccupants(state.board, cells, BRICK.cell) });
};

const judgeLevel: Action = (state) => {
  const { level } = state;
  const { crash, body } = itemAt(state.snakes, 0);
  if (!crash) return quietly(state);
  if (body.length < itemAt(LEVELS, level).target) {
    return quietly({ ...state, outcome: { result: 'lost', winner: null, cause: crash } });
  }
  const isLast = level === LEVELS.length - 1;
  const outcome = isLast ? ({ result: 'won', winner: 0, cause: 'targetReached' } as const) : null;
  return {
    state: { ...state, stage: 'levelWon', outcome },
    events: [{ name: 'levelWon', level: level + 1 }],
  };
};

function openNextLevel(state: SnakeState, rules: Rules): SnakeStep {
  const level = state.level + 1;
  const laidOut = perform(rules.layout, { ...state, level, stage: 'levelReady' }, rules);
  return { ...laidOut, events: [{ name: 'levelStarted', level: level + 1 }, ...laidOut.events] };
}

function waitingBetweenLevels(step: Rulings['step']): Rulings['step'] {
  return (state, rules, inputs) => {
    switch (state.stage) {
      case 'playing':
        return step(state, rules, inputs);
      case 'levelWon':
        return inputs.some(({ type }) => type === 'nextLevel')
          ? openNextLevel(state, rules)
          : quietly(state);
      case 'levelReady':
        return inputs.some((input) => steers(state, rules, input))
          ? step({ ...state, stage: 'playing' }, rules, inputs)
          : quietly(state);
    }
  };
}

export const levels = defineMechanic({
  setting: flag('levels'),
  things: [BRICK],
  inputs: ['nextLevel'],
  actions: () => ({ after: { clearBoard: layBricks }, instead: { judge: judgeLevel } }),
  amend: (base) => ({
    step: waitingBetweenLevels(base.step),
    interval: (state, rules) => (state.stage === 'playing' ? base.interval(state, rules) : null),
    view: (state) => ({
      ...base.view(state),
      level: { number: state.level + 1, target: itemAt(LEVELS, state.level).target },
      stage: state.stage,
    }),
  }),
  clashWith(settings) {
    const hasSize = settings.width === SIZE.width && settings.height === SIZE.height;
    if (hasSize && snakeCount(settings) === 1) return null;
    return { code: 'levelsMisfit', setting: 'levels', ...SIZE };
  },
});
