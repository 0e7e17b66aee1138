import { kindOf } from '../../core/cell';
import { GATE, GATE_TICKS } from '../../mechanics/gates/gate';
import { isIce } from '../../mechanics/ice/ice-floor';
import { drawnLevel, played } from '../testing/drawn-level';

describe('the things on a level’s map', () => {
  it('start a snake straight behind its head, and it grows what did not fit', () => {
    const [snake] = played(drawnLevel('#.1.*\n.....\n.....', 'length: 4'), '').state.snakes;
    expect([snake!.body, snake!.toGrow]).toEqual([
      [
        { x: 2, y: 0 },
        { x: 1, y: 0 },
      ],
      2,
    ]);
  });

  it('give a twin the start opposite', () => {
    const { state } = played(drawnLevel('1..*.\n.....\n.....', 'rules: mirror; length: 1'), 'r');
    expect(state.snakes.map(({ body }) => body)).toEqual([[{ x: 1, y: 0 }], [{ x: 3, y: 2 }]]);
  });

  it('slide a head to a wall in one move, and the ice stays', () => {
    const level = drawnLevel('1~~~#\n...*.\n.....', 'rules: turnbased; length: 1');
    const { head, view, state } = played(level, 'r..');
    expect([head, view.progress!.moves, isIce(state.board[0]![3])]).toEqual([
      { x: 3, y: 0 },
      1,
      true,
    ]);
    expect(played(level, 'r..d').state.outcome?.result).toBe('won');
  });

  it('turn a head on an arrow, even one beside a wall, and a meal leaves no new one', () => {
    const { head, names } = played(drawnLevel('1*v\n...\n*..', 'length: 1'), 'r...');
    expect(head).toEqual({ x: 2, y: 2 });
    expect(names).not.toContain('arrowSpawned');
  });

  it('lead through a tunnel', () => {
    expect(played(drawnLevel('1A...\n.....\n..A.*', 'length: 1'), 'r').head).toEqual({
      x: 3,
      y: 2,
    });
  });

  it('turn a crate into food on its target', () => {
    const level = drawnLevel('1O.x.\n.....\n.....', 'length: 1');
    expect(played(level, 'r.').state.foods.map(({ at }) => at)).toEqual([{ x: 3, y: 0 }]);
    expect(played(level, 'r..').state.outcome?.cause).toBe('cleared');
  });

  it('stop a crate at a food, and leave a stuck crate where it is', () => {
    const level = drawnLevel('1O*..\n.O...\n....x', 'rules: turnbased; length: 1');
    expect(played(level, 'r').names).toEqual(['moveRefused']);
    expect(played(level, 'drrr').state.yard!.crates).toContain({ x: 4, y: 1 });
  });

  it('open a chest with its own key alone', () => {
    const level = drawnLevel('1jJK.\n.....\n....k', 'length: 1');
    expect(played(level, 'r.').state.eaten).toBe(1);
    expect(played(level, 'r..').state.outcome?.cause).toBe('wall');
  });

  it('open and shut gates in turn', () => {
    const level = drawnLevel('1....\n.=.+.\n....*', 'length: 1; rules: edges=wrap');
    const shut = (ticks: number) =>
      [1, 3].map((x) => kindOf(played(level, '.'.repeat(ticks)).state.board[1]![x]!) === GATE.cell);
    expect([shut(GATE_TICKS - 1), shut(GATE_TICKS)]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  it('blast the bricks beside a mine, and keep the food that they had sealed off', () => {
    const level = drawnLevel(
      '1........\n#m#######\n#%#######\n#*#######',
      'length: 1; rules: lives=2',
    );
    const { state, names } = played(level, '.......');
    expect(names).toContain('mineBlasted');
    expect([state.board[2]![1], state.foods.map(({ at }) => at)]).toEqual([0, [{ x: 1, y: 3 }]]);
  });

  it('send a patrol the way of its letter', () => {
    expect(
      played(drawnLevel('1....w\n......\n*.....', 'length: 1'), '....').state.outcome?.cause,
    ).toBe('patrol');
  });

  it('shorten a snake with poison, which does not come back', () => {
    const { state } = played(drawnLevel('....1!.*\n........\n........', 'length: 5'), 'r.');
    expect([state.snakes[0]!.body.length, state.foods.length]).toEqual([2, 1]);
  });
});
