/** What can be painted, in the player's words. Together the brushes paint every symbol of a map. */
import { DIRECTIONS, type Direction } from '@engine/geometry';
import {
  ARROWS,
  CHESTS,
  KEYS,
  PATROLS,
  STARTS,
  SYMBOLS,
  TUNNELS,
} from '@games/snake/level/model/symbols';

export interface Brush {
  readonly name: string;
  /** What it does in the game, or how it is placed. */
  readonly help: string;
  readonly kind: 'plain' | 'pointing' | 'start' | 'tunnel';
  /** A pointing brush has one for each of `DIRECTIONS`, and the tunnel one for each pair. */
  readonly symbols: string;
}

function brush(name: string, symbols: string, help: string, kind: Brush['kind'] = 'plain'): Brush {
  return { name, symbols, help, kind };
}

export const GROUND = brush(
  $localize`Ground`,
  SYMBOLS.empty,
  $localize`Plain ground. It clears whatever is there.`,
);
export const WALL = brush($localize`Wall`, SYMBOLS.wall, $localize`Nothing gets through a wall.`);

const START_HELP = $localize`Snake 1 is yours, and the rest are rivals. Tap one again to turn it.`;

/** In the order of the palette. */
export const BRUSHES: readonly Brush[] = [
  WALL,
  brush($localize`Food`, SYMBOLS.food, $localize`A snake eats it and grows.`),
  brush(
    $localize`Coin`,
    SYMBOLS.coin,
    $localize`An extra to collect. A star can ask for all of them.`,
  ),
  brush($localize`:noun|:Exit`, SYMBOLS.exit, $localize`Reach it to win, if that is the goal.`),
  ...STARTS.split('').map((start) =>
    brush($localize`Snake ${start}:number:`, start, START_HELP, 'start'),
  ),
  brush($localize`Ice`, SYMBOLS.ice, $localize`A snake cannot turn on ice.`),
  brush(
    $localize`Arrow`,
    ARROWS,
    $localize`It turns a snake. Drag to lay a track, or tap one to turn it.`,
    'pointing',
  ),
  brush($localize`Tunnel`, TUNNELS, $localize`Place two, and they lead to each other.`, 'tunnel'),
  brush(
    $localize`Beetle`,
    PATROLS,
    $localize`It marches to and fro. Tap one again to turn it.`,
    'pointing',
  ),
  brush(
    $localize`:explosive|:Mine`,
    SYMBOLS.mine,
    $localize`It lights when a snake comes close, and then blows up.`,
  ),
  brush($localize`Brick`, SYMBOLS.brick, $localize`A wall that a mine can blow away.`),
  brush(
    $localize`:gate that is open|:Open gate`,
    SYMBOLS.openGate,
    $localize`It starts open, and then shuts and opens.`,
  ),
  brush(
    $localize`:gate that is shut|:Shut gate`,
    SYMBOLS.shutGate,
    $localize`It starts shut, and then opens and shuts.`,
  ),
  brush($localize`Crate`, SYMBOLS.crate, $localize`Push it onto a target to get the food inside.`),
  brush(
    $localize`:for a crate|:Target`,
    SYMBOLS.target,
    $localize`A crate that is pushed here gives food.`,
  ),
  ...KEYS.split('').flatMap((key, index) => [
    brush(
      $localize`:of a chest|:Key ${index + 1}:number:`,
      key,
      $localize`It opens every chest with its number.`,
    ),
    brush(
      $localize`Chest ${index + 1}:number:`,
      CHESTS.charAt(index),
      $localize`It holds food, and is locked until its key is taken.`,
    ),
  ]),
  brush($localize`Poison`, SYMBOLS.poison, $localize`It shrinks a snake and costs points.`),
  GROUND,
];

/** The brush that paints a symbol. */
export function brushOf(symbol: string): Brush {
  return BRUSHES.find(({ symbols }) => symbols.includes(symbol)) ?? GROUND;
}

export function symbolOf({ kind, symbols }: Brush, facing: Direction): string {
  return symbols.charAt(kind === 'pointing' ? DIRECTIONS.indexOf(facing) : 0);
}

/** The way that an arrow or a beetle points. */
export function wayOf(symbol: string): Direction | undefined {
  const { kind, symbols } = brushOf(symbol);
  return kind === 'pointing' ? DIRECTIONS[symbols.indexOf(symbol)] : undefined;
}

/** Whether a stroke places only one, where it ends. */
export function isSingle({ kind }: Brush): boolean {
  return kind === 'start' || kind === 'tunnel';
}

export function canTurn({ kind }: Brush): boolean {
  return kind === 'start' || kind === 'pointing';
}
