/** Reads a gamepad that has the standard layout. */
import { DIRECTIONS, moved, type Direction, type Point } from '@engine/geometry';
import type { PadButton } from './control';

const BUTTON_INDEXES: readonly (readonly [PadButton, number])[] = [
  ['a', 0],
  ['b', 1],
  ['x', 2],
  ['y', 3],
  ['leftBumper', 4],
  ['rightBumper', 5],
  ['start', 9],
  ['up', 12],
  ['down', 13],
  ['left', 14],
  ['right', 15],
];

/** How far a stick must lean. A worn one never quite comes back to the middle. */
const DEAD_ZONE = 0.5;

function stickDirection([x = 0, y = 0]: readonly number[]): Direction[] {
  if (Math.max(Math.abs(x), Math.abs(y)) < DEAD_ZONE) return [];
  if (Math.abs(x) > Math.abs(y)) return [x > 0 ? 'right' : 'left'];
  return [y > 0 ? 'down' : 'up'];
}

/** The buttons that are down. The left stick counts as the cross. */
export function buttonsDown({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): PadButton[] {
  const pressed = BUTTON_INDEXES.filter(([, index]) => buttons[index]?.pressed);
  return [...pressed.map(([button]) => button), ...stickDirection(axes)];
}

/** The tangent of 22.5°, which gives each of eight directions an equal share of the circle. */
const DIAGONAL_SLOPE = 0.414;

/** Which of eight ways the stick or the cross points, as −1, 0 or 1 per axis. */
export function aimOf({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): Point {
  const [x = 0, y = 0] = axes;
  const lean = Math.max(Math.abs(x), Math.abs(y));
  const along = (axis: number): number =>
    Math.abs(axis) > lean * DIAGONAL_SLOPE ? Math.sign(axis) : 0;
  if (lean >= DEAD_ZONE) return { x: along(x), y: along(y) };

  const down = buttonsDown({ buttons, axes });
  const ways = DIRECTIONS.filter((direction) => down.includes(direction));
  return ways.reduce<Point>((aim, direction) => moved(aim, direction), { x: 0, y: 0 });
}
