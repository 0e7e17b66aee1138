/** Reads a gamepad that has the standard layout. */
import type { Direction } from '@engine/geometry';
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
