/** The `clearBoard` stage of a level: it copies the map's walls, floors and creatures to the board. */
import { DIRECTIONS, moved, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { Cell, tagged } from '../../core/cell';
import { pointing } from '../../core/floor';
import type { Action } from '../../core/rules';
import { ARROW } from '../../mechanics/arrows';
import { BRICK } from '../../mechanics/bricks';
import { CRATE, TARGET } from '../../mechanics/crates/things';
import { GATE, GATE_TICKS, GATE_TRACK, type Gate } from '../../mechanics/gates/gate';
import { ICE } from '../../mechanics/ice/ice-floor';
import { MINE } from '../../mechanics/mines';
import { packPatrol } from '../../mechanics/patrols';
import { WALL } from '../../mechanics/shared/maze-walls';
import { MOUTH } from '../../mechanics/tunnels/tunnels';
import { mealsNeeded } from '../model/contents';
import type { Level } from '../model/level';
import { levelIn } from '../model/level-settings';
import { ARROWS, cellsOf, PATROLS, symbolAt, SYMBOLS, TUNNELS, type Rows } from '../model/symbols';
import { OPEN_EXIT, SHUT_EXIT } from './exit';

type Entry = readonly [symbol: string, value: number];

function byDirection(symbols: string, valueFor: (way: Direction) => number): Entry[] {
  return DIRECTIONS.map((way, index) => [symbols.charAt(index), valueFor(way)]);
}

/** The symbols whose value does not depend on the rest of the level. */
const VALUES = new Map<string, number>([
  [SYMBOLS.wall, WALL.cell],
  [SYMBOLS.brick, BRICK.cell],
  [SYMBOLS.ice, ICE.cell],
  [SYMBOLS.crate, CRATE.cell],
  [SYMBOLS.target, TARGET.cell],
  [SYMBOLS.mine, MINE.cell],
  ...byDirection(ARROWS, (way) => pointing(ARROW.cell, way)),
  ...byDirection(PATROLS, (heading) => packPatrol({ heading, isReady: false })),
  ...TUNNELS.split('').map((letter, index): Entry => [letter, tagged(MOUTH.cell, index + 1)]),
]);

/** A gate lies along the line that its walls, or its other cells, make with it. */
function trackAt(rows: Rows, cell: Point): number {
  const line = SYMBOLS.wall + (symbolAt(rows, cell) ?? '');
  const joins = (way: Direction): number =>
    Number(line.includes(symbolAt(rows, moved(cell, way)) ?? SYMBOLS.wall));
  const isUpright = joins('up') + joins('down') > joins('left') + joins('right');
  return pointing(GATE_TRACK.cell, isUpright ? 'down' : 'right');
}

function valueAt(level: Level, symbol: string, cell: Point): number {
  switch (symbol) {
    case SYMBOLS.openGate:
      return trackAt(level.rows, cell);
    case SYMBOLS.shutGate:
      return trackAt(level.rows, cell) | GATE.cell;
    case SYMBOLS.exit:
      return (level.goal.kind === 'exit' && mealsNeeded(level) === 0 ? OPEN_EXIT : SHUT_EXIT).cell;
    default:
      return VALUES.get(symbol) ?? Cell.Empty;
  }
}

/** The groups of cells with one symbol that touch side by side. */
function groupsOf(rows: Rows, symbol: string): Point[][] {
  const left = new Map(cellsOf(rows, symbol).map((cell) => [`${cell.x},${cell.y}`, cell]));
  const take = ({ x, y }: Point): boolean => left.delete(`${x},${y}`);
  return [...left.values()].flatMap((first) => {
    const group = [first].filter(take);
    for (let index = 0; index < group.length; index++) {
      group.push(...DIRECTIONS.map((way) => moved(itemAt(group, index), way)).filter(take));
    }
    return group.length > 0 ? [group] : [];
  });
}

function gatesOf(rows: Rows): Gate[] {
  return [SYMBOLS.openGate, SYMBOLS.shutGate].flatMap((symbol) =>
    groupsOf(rows, symbol).map((cells) => ({
      cells,
      isDue: symbol === SYMBOLS.shutGate,
      ticksLeft: GATE_TICKS,
    })),
  );
}

export const paintBoard: Action = (state) => {
  const level = levelIn(state.settings);
  const { rows } = level;
  const board = rows.map((row, y) =>
    row.split('').map((symbol, x) => valueAt(level, symbol, { x, y })),
  );
  const yard = { crates: cellsOf(rows, SYMBOLS.crate), targets: cellsOf(rows, SYMBOLS.target) };
  return quietly({ ...state, board, foods: [], gates: gatesOf(rows), yard });
};
