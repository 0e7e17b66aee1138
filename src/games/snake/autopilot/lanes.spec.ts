import { DIRECTIONS, samePoint } from '@engine/geometry';
import { range } from '@engine/lists';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { pointOf } from '../core/cell-table';
import { layLanes, type Lanes } from './lanes';

const SIDES = [8, 9, 10, 11, 63, 64];
const waysOut = ({ round, across }: Lanes, cell: number) => [round[cell]!, across[cell]!];

describe('the lanes', () => {
  const boards = (['solid', 'wrap'] as const).flatMap((edges) =>
    SIDES.flatMap((width) => SIDES.map((height) => ({ ...CLASSIC, width, height, edges }))),
  );
  let all: Lanes[];
  beforeAll(() => {
    all = boards.map((board) => layLanes(snakeGame.rulesFor(board).terrain, null));
  });

  function expectOfEveryBoard(holds: (lanes: Lanes, edges: string) => boolean) {
    const faulty = boards.filter(({ edges }, index) => !holds(all[index]!, edges));
    expect(faulty.map(({ width, height, edges }) => `${width}×${height} ${edges}`)).toEqual([]);
  }

  it('pass every cell, but for one twin on a walled board with two odd sides', () => {
    expectOfEveryBoard(({ cells, terrain: { width, height } }, edges) => {
      const spare = edges === 'solid' ? (width * height) % 2 : 0;
      return new Set(cells).size === width * height - spare;
    });
  });

  it('lead only to neighbours, and never both ways between two cells', () => {
    expectOfEveryBoard((lanes) => {
      const { terrain, cells } = lanes;
      const areNeighbours = (a: number, b: number) =>
        DIRECTIONS.some((way) =>
          samePoint(terrain.neighbour(pointOf(terrain, a), way), pointOf(terrain, b)),
        );
      return cells.every((cell) =>
        waysOut(lanes, cell).every(
          (next) => areNeighbours(cell, next) && !waysOut(lanes, next).includes(cell),
        ),
      );
    });
  });

  it('give the two cells of a door the same two ways out', () => {
    expectOfEveryBoard(({ cells, round, across, partner }) =>
      cells.every((cell) => {
        const other = partner[cell]!;
        if (other < 0) return across[cell] === round[cell];
        return partner[other] === cell && across[cell] === round[other];
      }),
    );
  });

  it('lead from one cell to all the others', () => {
    expectOfEveryBoard((lanes) => {
      const reached = new Set([0]);
      for (const cell of reached) for (const next of waysOut(lanes, cell)) reached.add(next);
      return reached.size === lanes.cells.length;
    });
  });

  it('run the way that the snake lies at the start, in any row', () => {
    for (const y of range(CLASSIC.height)) {
      const opening = { head: { x: 12, y }, heading: 'right', length: 5 } as const;
      const head = y * CLASSIC.width + 12;
      expect(waysOut(layLanes(snakeGame.rulesFor(CLASSIC).terrain, opening), head - 1)).toContain(
        head,
      );
    }
  });
});
