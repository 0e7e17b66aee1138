import { cellsWhere, sizeOf, withCells } from '@engine/grid';
import { range } from '@engine/lists';
import { describeConformance } from '@engine/testing/conformance';
import { eventNames } from '@engine/testing/pictures';
import * as fc from 'fast-check';
import { Cell, kindOf } from './cell';
import { REPEAT_DELAYS, REPEAT_RATES, SOFT_DROPS } from './handling';
import { SHAPES, type Shape } from './pieces';
import { stacker } from './stacker';
import { BLOCK, HEIGHT, dealt, expectPicture, fromPicture, play } from './testing/pictures';
import { GOALS, NUDGES, PRESSES, RELEASES, type StackerState } from './types';
import { FEAT_TICKS } from './view';
import { HIDDEN_ROWS, fits, fullRows } from './well';

describeConformance('Stacker', {
  game: stacker,
  settings: fc.record(
    {
      goal: fc.constantFrom(...GOALS),
      handling: fc.record({
        repeatDelay: fc.integer({ min: REPEAT_DELAYS[0], max: REPEAT_DELAYS[1] }),
        repeatRate: fc.constantFrom(...REPEAT_RATES),
        softDrop: fc.constantFrom(...SOFT_DROPS),
      }),
    },
    { requiredKeys: [] },
  ),
  input: fc.constantFrom(...PRESSES, ...NUDGES, ...RELEASES),
  runs: 12,
  invariant: ({ well, active, isOver }) => {
    if (fits(well, active.piece) === isOver) throw new Error('The piece overlaps the stack');
    if (fullRows(well).length > 0) throw new Error('A full row was left');
    if (well.length !== HEIGHT) throw new Error('The well changed its height');
  },
});

const fallingCells = (state: StackerState) =>
  cellsWhere(stacker.view(state).board, (value) => kindOf(value) === Cell.Falling);

/** The first shapes of a game, with the well emptied after each so that it never ends. */
function shapesDealt(seed: number, count: number): Shape[] {
  const start = stacker.start({}, seed);
  let state = start;
  return range(count).map(() => {
    const { shape } = state.active.piece;
    state = { ...play(state, 'drop').state, well: start.well };
    return shape;
  });
}

/** A column in the middle of the well, from the floor up to a row. */
function withTower(state: StackerState, top: number): StackerState {
  const cells = range(HEIGHT - top).map((row) => ({ x: 4, y: top + row }));
  return { ...state, well: withCells(state.well, cells, BLOCK) };
}

describe('Stacker', () => {
  it('shows 10 by 20 cells, and takes 60 ticks a second', () => {
    const state = stacker.start({}, 1);
    expect(sizeOf(stacker.view(state).board)).toEqual({ width: 10, height: 20 });
    expect(stacker.interval(state)).toBeCloseTo(1000 / 60, 6);
  });

  it('begins at a press or a nudge, and not at a release', () => {
    const inputs = [...PRESSES, ...NUDGES, ...RELEASES];
    const begins = inputs.filter((input) => stacker.begins(dealt('T'), input));
    expect(begins).toEqual([...PRESSES, ...NUDGES]);
  });

  it('counts the pieces that have locked, through holds and cleared lines', () => {
    const start = fromPicture(`
      # # . . . . . . . .
      # # # # # # I I I I`);
    const { state } = play(start, 'drop', 'hold', 'drop');
    expect([start, state].map((shown) => stacker.view(shown).pieces)).toEqual([2, 4]);
    expect(state.tally.lines).toBe(1);
  });

  it('plays to its end with no input at all', () => {
    const start = stacker.start({}, 1);
    const { state } = play({ ...start, tally: { ...start.tally, lines: 190 } }, 600);
    expect(stacker.status(state).outcome?.cause).toBe('noRoom');
  });

  describe('dealing', () => {
    it('gives each of the seven shapes once in every bag of seven', () => {
      const shapes = shapesDealt(7, 35);
      const bags = range(5).map((bag) => shapes.slice(bag * 7, bag * 7 + 7));
      for (const bag of bags) expect(bag.toSorted()).toEqual([...SHAPES]);
      expect(new Set(bags.map(String)).size).toBe(5);
    });

    it('shuffles differently for another seed', () => {
      expect(shapesDealt(1, 7)).not.toEqual(shapesDealt(2, 7));
    });

    it('previews the next five, across the end of a bag too', () => {
      const shapes = shapesDealt(3, 14);
      let state = stacker.start({}, 3);
      for (const index of range(8)) {
        expect(stacker.view(state).preview).toEqual(shapes.slice(index + 1, index + 6));
        state = play(state, 'drop').state;
      }
    });

    it('brings a piece in at the top, in the middle and wholly in view', () => {
      const cells = (shape: Shape) => fallingCells(dealt(shape)).map(({ x, y }) => `${x},${y}`);
      expect(cells('T')).toEqual(['4,0', '3,1', '4,1', '5,1']);
      expect(cells('O')).toEqual(['4,0', '5,0', '4,1', '5,1']);
      expect(cells('I')).toEqual(['3,1', '4,1', '5,1', '6,1']);
    });
  });

  it('shows a ghost where the piece would land, behind the piece itself', () => {
    const state = fromPicture(`
      . . . . . . . . . .
      . . S S . . . . . .
      . S S . . . . . . .
      . . . . . . . . . .
      . # . . . . . . . .`);
    expectPicture(
      state,
      `. . S S . . . . . .
       . S S + . . . . . .
       . + + . . . . . . .
       . # . . . . . . . .`,
    );
  });

  describe('hold', () => {
    it('puts the piece aside and brings in the next', () => {
      const start = dealt('T');
      const held = play(start, 'hold');
      expect(stacker.view(held.state).held).toBe('T');
      expect(held.state.active.piece.shape).toBe(stacker.view(start).preview[0]!);
      expect(eventNames(held)).toEqual(['pieceHeld']);
    });

    it('works once until a piece locks', () => {
      const twice = play(dealt('T'), 'hold', 'hold');
      expect(stacker.view(twice.state)).toEqual(
        jasmine.objectContaining({ held: 'T', canHold: false }),
      );
      expect(eventNames(twice)).toEqual(['pieceHeld']);
    });

    it('gives the held piece back unturned at the top, and leaves the preview alone', () => {
      const before = play(dealt('T'), 'turnRight', 70, 'hold', 'drop').state;
      const { state } = play(before, 'hold');
      expect(state.active.piece).toEqual(dealt('T').active.piece);
      expect(state.held).toBe(before.active.piece.shape);
      expect(stacker.view(state).preview).toEqual(stacker.view(before).preview);
    });
  });

  describe('full rows', () => {
    const cleared = play(
      fromPicture(`
        I . . . . . . . . .
        I # # # # # # # # #
        I # . # # # # # # #
        I # # # # # # # # #`),
      'drop',
    );

    it('vanish, and the rows above come down as they are', () => {
      const blocks = cleared.state.well.slice(-3).map((row) => row.map(kindOf).join(''));
      expect(blocks).toEqual(['0000000000', '1000000000', '1101111111']);
    });

    it('are told of by the view for a while', () => {
      const featAfter = (ticks: number) => stacker.view(play(cleared.state, ticks).state).feat;
      expect(featAfter(FEAT_TICKS - 1)?.rows).toEqual([17, 19]);
      expect(featAfter(FEAT_TICKS)).toBeNull();
    });
  });

  describe('the end', () => {
    const atTheWall = fromPicture(`
      O O . . . . . . . .
      O O . . . . . . . .`);

    it('has not come while a new piece has room in the hidden rows', () => {
      const { state } = play(withTower(atTheWall, HIDDEN_ROWS), 'drop');
      expect(stacker.status(state).outcome).toBeNull();
      expect(fallingCells(state)).toEqual([]);
    });

    it('comes when a new piece has no room, and names the cause', () => {
      const ended = play(withTower(atTheWall, HIDDEN_ROWS - 1), 'drop');
      expect(stacker.status(ended.state).outcome).toEqual({
        result: 'lost',
        winner: null,
        cause: 'noRoom',
      });
      expect(ended.events.at(-1)).toEqual({ name: 'toppedOut', at: { x: 4, y: 0 } });
    });

    it('comes when a piece taken from hold has no room', () => {
      const { state } = play({ ...withTower(atTheWall, HIDDEN_ROWS - 1), held: 'T' }, 'hold');
      expect(state.isOver).toBeTrue();
    });

    it('ignores the inputs that follow it', () => {
      const start = withTower(atTheWall, HIDDEN_ROWS - 1);
      const { state } = play(start, 'drop');
      expect(play(start, ['drop', 'drop', 'hold']).state).toEqual(state);
      expect(play(state, 'drop').state).toBe(state);
    });
  });
});
