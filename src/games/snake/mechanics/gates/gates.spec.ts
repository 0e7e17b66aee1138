import { cellsWhere } from '@engine/grid';
import { eventNames } from '@engine/testing/pictures';
import { withFloor } from '../../core/board';
import { numberOf } from '../../core/cell-table';
import { forecastFor } from '../../core/forecast';
import type { SnakeState } from '../../core/state';
import { FOOD } from '../../core/things';
import { CLASSIC } from '../../presets';
import { snakeGame } from '../../snake-game';
import { choiceOf } from '../../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';
import { GATE, GATE_TICKS, GATE_TRACK } from './gate';

const LEGEND = { ':': GATE_TRACK.cell, H: GATE_TRACK.cell | GATE.cell };

/** The picture's one gate changes after some ticks. */
function gated(picture: string, ticksLeft: number): SnakeState {
  const state = fromPicture(picture, { gates: true }, LEGEND);
  const cells = cellsWhere(state.board, (value) => Object.values(LEGEND).includes(value));
  return { ...state, gates: [{ cells, isDue: picture.includes('H'), ticksLeft }] };
}

const OPEN = `
  . . : . . . . .
  t > : . . . . *`;

describe('a gate', () => {
  it('warns for five ticks before it shuts', () => {
    expect(snakeGame.view(gated(OPEN, 6)).warnings).toEqual([]);
    expect(snakeGame.view(gated(OPEN, 5)).warnings).toEqual(
      [0, 1].map((y) => ({ at: { x: 2, y }, firstMove: 5, lastMove: 5 + GATE_TICKS })),
    );
  });

  it('waits for a snake to pass, and shuts behind its tail', () => {
    const passing = wait(gated(OPEN, 1), 2);
    expect(passing.events).toEqual([]);
    expect(snakeGame.view(passing.state).warnings?.length).toBe(2);
    const passed = step(passing.state);
    expect(eventNames(passed)).toEqual(['gateShut']);
    expectPicture(
      passed,
      `
      . . H . . . . .
      . . H t > . . *`,
      LEGEND,
    );
  });

  it('is a wall while it is shut, and opens on time', () => {
    expect(step(gated('> H .', 1)).state.outcome?.cause).toBe('wall');
    const opened = step(gated('> . H .', 1));
    expect(eventNames(opened)).toEqual(['gateOpened']);
    expectPicture(wait(opened.state, 2), '. . : >', LEGEND);
  });

  it('loses a cell whose track is destroyed', () => {
    const state = gated('> . . : :', 1);
    expectPicture(
      step({ ...state, board: withFloor(state.board, { x: 4, y: 0 }, 0) }),
      '. > . H .',
      LEGEND,
    );
  });

  it('has no food put on its track', () => {
    const state = gated('> : .', 9);
    expect(rulesIn(state).placesFor(state, rulesIn(state), FOOD)({ x: 1, y: 0 })).toBeFalse();
  });

  it('tells a computer player when it will open, and when to keep out', () => {
    const state = gated('> . . H', 2);
    const view = snakeGame.view(state);
    const { opensAt } = forecastFor(view, rulesIn(state), view.snakes[0]!);
    expect(opensAt[numberOf(state.settings, { x: 3, y: 0 })]).toBe(3);
    const corridor = `
      . . . . .
      . . # # .
      . > . : *
      . . # # .`;
    expect(choiceOf('medium', gated(corridor, 9))).toBe('straight on');
    expect(choiceOf('medium', gated(corridor, 1))).toBe('up');
  });
});

describe('the gates of a board', () => {
  it('start open, in two sets that take turns', () => {
    const { gates = [] } = snakeGame.start({ ...CLASSIC, gates: true }, 1);
    expect(gates.map(({ ticksLeft }) => ticksLeft)).toEqual([12, 12, 12, 12, 24, 24, 24, 24]);
    expect(gates.every(({ cells, isDue }) => cells.length === 3 && !isDue)).toBeTrue();
  });

  it('are shorter on the smallest board', () => {
    const { gates = [] } = snakeGame.start({ ...CLASSIC, width: 8, height: 8, gates: true }, 1);
    expect(gates.map(({ cells }) => cells.length)).toEqual([2, 2, 2, 2]);
  });
});
