import { filledGrid, withCells } from '@engine/grid';
import { range } from '@engine/lists';
import { Cell } from './cell';
import { cellsOf, shifted, type Piece, type Shape } from './pieces';
import { rotateWithKicks, type Side } from './rotation';
import { BLOCK, expectPicture, fromPicture, play } from './testing/pictures';
import { fits } from './well';

// The published tables, with every turn written out and y pointing up.
const COMMON = `
  0R -1,0 -1,1 0,-2 -1,-2
  R0 1,0 1,-1 0,2 1,2
  R2 1,0 1,-1 0,2 1,2
  2R -1,0 -1,1 0,-2 -1,-2
  2L 1,0 1,1 0,-2 1,-2
  L2 -1,0 -1,-1 0,2 -1,2
  L0 -1,0 -1,-1 0,2 -1,2
  0L 1,0 1,1 0,-2 1,-2`;
const LONG = `
  0R -2,0 1,0 -2,-1 1,2
  R0 2,0 -1,0 2,1 -1,-2
  R2 -1,0 2,0 -1,2 2,-1
  2R 1,0 -2,0 1,-2 -2,1
  2L 2,0 -1,0 2,1 -1,-2
  L2 -2,0 1,0 -2,-1 1,2
  L0 1,0 -2,0 1,-2 -2,1
  0L -1,0 2,0 -1,2 2,-1`;
const NAMES = '0R2L';
const SOLID = filledGrid({ width: 10, height: 10 }, BLOCK);

/** A well that is solid but for the cells of some pieces. */
const carved = (...pieces: Piece[]) => withCells(SOLID, pieces.flatMap(cellsOf), Cell.Empty);

function turnsOf(shape: Shape) {
  const rows = (shape === 'I' ? LONG : COMMON).trim().split('\n');
  return rows.map((row) => {
    const [name = '', ...offsets] = row.trim().split(' ');
    const [from = 0, to = 0] = Array.from(name, (letter) => NAMES.indexOf(letter));
    const side: Side = to === (from + 1) % 4 ? 'right' : 'left';
    const piece = { shape, rotation: from, x: 3, y: 3 };
    const places = ['0,0', ...offsets].map((offset) => {
      const [right = 0, up = 0] = offset.split(',').map(Number);
      return shifted({ ...piece, rotation: to }, right, -up);
    });
    return { name, piece, side, places };
  });
}

describe('The Super Rotation System', () => {
  for (const shape of ['I', 'J', 'L', 'S', 'T', 'Z'] as const) {
    it(`takes ${shape} to each of its five places in each of its eight turns`, () => {
      for (const { name, piece, side, places } of turnsOf(shape)) {
        const reached = places.map((place) => rotateWithKicks(carved(place), piece, side));
        expect(reached).withContext(name).toEqual(places);
      }
    });

    it(`tries the places of ${shape} in order`, () => {
      for (const { name, piece, side, places } of turnsOf(shape)) {
        for (const index of range(places.length - 1)) {
          const well = carved(...places.slice(index, index + 2));
          // Two places of an I can join up and so open an earlier one.
          const first = places.find((place) => fits(well, place));
          expect(rotateWithKicks(well, piece, side))
            .withContext(name)
            .toEqual(first);
        }
      }
    });
  }

  it('never moves O', () => {
    const start = fromPicture(`
      # O O # . . . . . .
      # O O # . . . . . .`);
    for (const turns of range(4)) {
      const { state } = play(start, ...range(turns + 1).map(() => 'turnRight' as const));
      expectPicture(state, `# O O # . . . . . .\n# O O # . . . . . .`);
    }
  });

  it('kicks a piece off the wall', () => {
    const state = fromPicture(`
      T . . . . . . . . .
      T T . . . . . . . .
      T . . . . . . . . .`);
    expectPicture(
      play(state, 'turnRight').state,
      `. . . . . . . . . .
       T T T . . . . . . .
       . T . . . . . . . .`,
    );
  });

  it('refuses a turn that fits nowhere', () => {
    const state = fromPicture(`
      I # . . . . . . . .
      I # . . . . . . . .
      I # . . . . . . . .
      I # . . . . . . . .`);
    const refused = play(state, 'turnRight', 'turnLeft');
    expect(refused.state.active.piece).toEqual(state.active.piece);
    expect(refused.events).toEqual([]);
  });
});
