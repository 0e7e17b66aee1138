/** Finds what is wrong with a level. The editor points at it, and puts it into words. */
import { DIRECTIONS, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { numberOf } from '../core/cell-table';
import { clashesIn, type Clash } from '../core/clashes';
import type { Terrain } from '../core/terrain';
import { rulesOf } from '../rulebook';
import { mealsOnMap, startsOf, twinStartsOf } from './model/contents';
import type { Level } from './model/level';
import { settingsOfLevel } from './model/level-settings';
import {
  ARROWS,
  cellsOf,
  CHESTS,
  holdsAny,
  KEYS,
  PATROLS,
  STARTS,
  symbolAt,
  SYMBOLS,
  TUNNELS,
  type Rows,
} from './model/symbols';
import { LEVEL_RULEBOOK } from './rules/level-rulebook';

/** With one of these, a level cannot be played at all. */
export type FatalCode =
  | 'noStart'
  | 'repeatedStart'
  | 'tooFewStarts'
  | 'twinBlocked'
  | 'unpairedTunnel'
  | 'noExit'
  | 'nothingToClear'
  | 'noRival'
  | 'endlessRide';

/** With one of these it can be played, though perhaps not won. */
export type WarningCode =
  | 'facesWall'
  | 'unreachableFood'
  | 'unreachableExit'
  | 'chestWithoutKey'
  | 'noCoin'
  | 'targetWithoutCrate';

export type Flaw = { readonly cells: readonly Point[] } & (
  { readonly code: FatalCode | WarningCode } | { readonly code: 'clash'; readonly clash: Clash }
);

/** What a head would crash into on its first move. */
const SOLID = SYMBOLS.wall + SYMBOLS.brick + SYMBOLS.mine + SYMBOLS.shutGate + CHESTS + PATROLS;

function flawIf(code: FatalCode | WarningCode, isFound: boolean): Flaw[] {
  return isFound ? [{ code, cells: [] }] : [];
}

function flawAt(code: FatalCode | WarningCode, cells: readonly Point[]): Flaw[] {
  return cells.length > 0 ? [{ code, cells }] : [];
}

/** The cells of those symbols whose number on the map fails a test. */
function miscounted(rows: Rows, symbols: string, isRight: (count: number) => boolean): Point[] {
  return symbols
    .split('')
    .map((symbol) => cellsOf(rows, symbol))
    .flatMap((cells) => (isRight(cells.length) ? [] : cells));
}

function terrainOf(level: Level): Terrain {
  return rulesOf(LEVEL_RULEBOOK, settingsOfLevel(level)).terrain;
}

/** The way that a floor sends a head on, or null where the head is free again. */
function carriedOn(symbol: string | undefined, heading: Direction): Direction | null {
  if (symbol === SYMBOLS.ice) return heading;
  const arrow = symbol ? DIRECTIONS[ARROWS.indexOf(symbol)] : undefined;
  return arrow && arrow !== OPPOSITE[heading] ? arrow : null;
}

/** The cells of a ring of arrows and ice, which would carry a head round for ever. */
function endlessRide(rows: Rows, terrain: Terrain): Point[] {
  const seen = new Set<string>();
  for (const first of cellsOf(rows, SYMBOLS.ice + ARROWS)) {
    for (const way of DIRECTIONS) {
      const ride = new Map<string, Point>();
      let [cell, heading] = [first, carriedOn(symbolAt(rows, first), way)];
      while (heading) {
        const key = `${cell.x},${cell.y},${heading}`;
        if (ride.has(key)) return [...ride.values()];
        if (seen.has(key)) break;
        seen.add(key);
        ride.set(key, cell);
        cell = terrain.neighbour(cell, heading);
        heading = carriedOn(symbolAt(rows, cell), heading);
      }
    }
  }
  return [];
}

/** What stops a level from being played. */
export function fatalFlawsOf(level: Level): Flaw[] {
  const { rows, goal } = level;
  const settings = settingsOfLevel(level);
  const starts = startsOf(level).length;
  const twins = twinStartsOf(level).map(({ head }) => head);
  return [
    ...flawIf('noStart', starts === 0),
    ...flawAt(
      'repeatedStart',
      miscounted(rows, STARTS, (count) => count <= 1),
    ),
    ...flawIf('tooFewStarts', starts > 0 && starts < settings.players),
    ...flawAt(
      'twinBlocked',
      twins.filter((cell) => symbolAt(rows, cell) !== SYMBOLS.empty),
    ),
    ...flawAt(
      'unpairedTunnel',
      miscounted(rows, TUNNELS, (count) => count === 2),
    ),
    ...flawIf('noExit', goal.kind === 'exit' && !holdsAny(rows, SYMBOLS.exit)),
    ...flawIf('nothingToClear', goal.kind === 'clear' && mealsOnMap(rows) === 0),
    ...flawIf('noRival', goal.kind === 'outlast' && starts === 1),
    ...flawAt('endlessRide', endlessRide(rows, terrainOf(level))),
    ...clashesIn(settings, LEVEL_RULEBOOK.mechanics).map((clash): Flaw => ({
      code: 'clash',
      clash,
      cells: [],
    })),
  ];
}

/** Flood fill. A chest lets a head by once its key is reached, and a brick if the map has a mine. */
function reachableIn(level: Level, terrain: Terrain): (cell: Point) => boolean {
  const { rows } = level;
  const fixed = SYMBOLS.wall + TUNNELS + (holdsAny(rows, SYMBOLS.mine) ? '' : SYMBOLS.brick);
  const reached = new Set<number>();
  const isReached = (cell: Point): boolean => reached.has(numberOf(terrain, cell));
  const keys = new Set<string>();
  let frontier = [...startsOf(level), ...twinStartsOf(level)].map(({ head }) => head);
  for (let keysBefore = -1; keys.size > keysBefore;) {
    keysBefore = keys.size;
    const locked: Point[] = [];
    for (let cell = frontier.pop(); cell; cell = frontier.pop()) {
      const [here, symbol = SYMBOLS.wall] = [cell, symbolAt(rows, cell)];
      if (fixed.includes(symbol) || isReached(here)) continue;
      if (CHESTS.includes(symbol) && !keys.has(symbol.toLowerCase())) {
        locked.push(here);
        continue;
      }
      reached.add(numberOf(terrain, here));
      if (KEYS.includes(symbol)) keys.add(symbol);
      frontier.push(...DIRECTIONS.map((way) => terrain.neighbour(here, way)));
    }
    frontier = locked;
  }
  return isReached;
}

/** What may spoil a level that can be played. */
export function warningsOf(level: Level): Flaw[] {
  const { rows } = level;
  const terrain = terrainOf(level);
  const starts = startsOf(level);
  if (starts.length === 0) return [];
  const isReachable = reachableIn(level, terrain);
  const outOfReach = (symbols: string): Point[] =>
    cellsOf(rows, symbols).filter((cell) => !isReachable(cell));
  const wantsCoins = level.starGoals.some(({ kind }) => kind === 'coins');
  const facingWalls = starts.filter(({ head, heading }) =>
    SOLID.includes(symbolAt(rows, terrain.neighbour(head, heading)) ?? SYMBOLS.wall),
  );
  const [keyed = '', keyless = ''] = [true, false].map((hasKey) =>
    CHESTS.split('')
      .filter((chest) => holdsAny(rows, chest.toLowerCase()) === hasKey)
      .join(''),
  );
  return [
    ...flawAt(
      'facesWall',
      facingWalls.map(({ head }) => head),
    ),
    ...flawIf('noCoin', wantsCoins && !holdsAny(rows, SYMBOLS.coin)),
    ...flawAt(
      'targetWithoutCrate',
      holdsAny(rows, SYMBOLS.crate) ? [] : cellsOf(rows, SYMBOLS.target),
    ),
    ...flawAt('chestWithoutKey', cellsOf(rows, keyless)),
    ...flawAt('unreachableFood', outOfReach(SYMBOLS.food + SYMBOLS.coin + KEYS + keyed)),
    ...flawAt('unreachableExit', level.goal.kind === 'exit' ? outOfReach(SYMBOLS.exit) : []),
  ];
}
