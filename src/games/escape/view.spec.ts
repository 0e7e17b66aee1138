import { Cell, kindOf, motionOf } from './cell';
import { escape } from './escape';
import { fromPicture, play } from './testing/pictures';
import type { EscapeState } from './types';

const rowOf = (state: EscapeState) => escape.view(state).board[0]!;

describe("Escape's view", () => {
  it('marks the empty cells next to the hero, while there is a step to take', () => {
    const state = fromPicture('. . @ * R');
    expect(rowOf(state)).toEqual([Cell.Empty, Cell.Near, Cell.Hero, Cell.Garbage, Cell.Robot]);
    expect(rowOf(play(state, 'wait').state).map(kindOf)).not.toContain(Cell.Near);
    expect(rowOf(play(state, 'right').state).map(kindOf)).not.toContain(Cell.Near);
  });

  it('tells how the hero and each robot came into their cells', () => {
    const { state } = play(fromPicture('R . . @ . . . R'), 'right');
    const steps = rowOf(state).map((value) => motionOf(value)?.step ?? '.');
    expect(steps.join(' ')).toBe('. right . . right . left .');
  });

  it('changes a cell that one robot leaves and another enters', () => {
    const once = play(fromPicture('R R . . . @'), 'wait').state;
    const cells = [once, play(once, 'wait').state].map((state) => rowOf(state)[2]!);
    expect(cells.map(kindOf)).toEqual([Cell.Robot, Cell.Robot]);
    expect(cells[0]).not.toBe(cells[1]!);
  });
});
