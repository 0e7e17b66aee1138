/** Turn-based play: nothing moves until the player does, a fatal move is refused, and moves can be undone. */
import type { Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { defineMechanic } from '../../core/mechanic';
import { flag } from '../../core/setting';
import { headOf } from '../../core/snake';
import type { ByPlayer, SnakeInput, SnakeState, SnakeStep } from '../../core/state';
import { withMove, withoutMove, type History } from './history';
import { hasSafeMove, isCarried, safeMove, type Stepper } from './moves';

interface Turns {
  readonly history: History;
  /** Whether every move from here would be refused. */
  readonly isStuck: boolean;
}

declare module '../../core/state' {
  interface SnakeState {
    readonly turnBased?: Turns;
  }
  interface SnakeView {
    readonly turnBased?: { readonly canUndo: boolean; readonly isStuck: boolean };
  }
  interface SnakeInputs {
    undo: object;
    /** Ends the game. It counts only when there is no move left. */
    giveUp: object;
  }
  interface SnakeEvents {
    moveRefused: ByPlayer;
    undone: ByPlayer;
  }
  interface Endings {
    gaveUp: true;
  }
}

const NO_TURNS: Turns = { history: [], isStuck: false };

function byPlayer({ snakes }: SnakeState): ByPlayer {
  return { player: 0, at: headOf(itemAt(snakes, 0)) };
}

function move(stepper: Stepper, state: SnakeState, way: Direction): SnakeStep {
  const { turnBased = NO_TURNS, ...before } = state;
  const moved = safeMove(stepper, before, way);
  if (!moved) return { state, events: [{ name: 'moveRefused', ...byPlayer(state) }] };
  const { first, rest } = moved;
  const history = withMove(turnBased.history, before, way);
  const isStuck = !rest.outcome && !hasSafeMove(stepper, rest);
  return { ...first, state: { ...first.state, turnBased: { history, isStuck } } };
}

function undo(stepper: Stepper, state: SnakeState): SnakeStep {
  if (!state.turnBased?.history.length) return quietly(state);
  const [before, history] = withoutMove(stepper, state.turnBased.history);
  return {
    state: { ...before, turnBased: { history, isStuck: false } },
    events: [{ name: 'undone', ...byPlayer(before) }],
  };
}

function giveUp(state: SnakeState): SnakeStep {
  if (!state.turnBased?.isStuck) return quietly(state);
  return quietly({ ...state, outcome: { result: 'lost', winner: null, cause: 'gaveUp' } });
}

/** The runner gives a waiting game one input for each step, so only the last counts. */
function takeTurn(stepper: Stepper, state: SnakeState, input: SnakeInput | undefined): SnakeStep {
  if (isCarried(state)) return stepper.step(state, stepper.rules, []);
  if (input?.type === 'turn' && input.player === 0) return move(stepper, state, input.direction);
  if (input?.type === 'undo') return undo(stepper, state);
  return input?.type === 'giveUp' ? giveUp(state) : quietly(state);
}

export const turnBased = defineMechanic({
  setting: flag('turnbased'),
  needsLoneSnake: true,
  inputs: ['undo', 'giveUp'],
  amend: (base) => ({
    step: (state, rules, inputs) => takeTurn({ rules, step: base.step }, state, inputs.at(-1)),
    interval: (state, rules) => (isCarried(state) ? base.interval(state, rules) : null),
    advise: (forecast) => ({ ...base.advise(forecast), needsKey: true }),
    view(state) {
      const { history, isStuck } = state.turnBased ?? NO_TURNS;
      const turns = { canUndo: history.length > 0, isStuck: isStuck && !isCarried(state) };
      return { ...base.view(state), turnBased: turns };
    },
  }),
});
