/** Reads a gamepad's buttons and its aim, and gives each pad a player. */
import type { PadButton } from '@app/game/control';
import { DIRECTIONS, moved, type Direction, type Point } from '@engine/geometry';
import {
  animationFrames,
  fromEvent,
  map,
  startWith,
  switchMap,
  takeWhile,
  type Observable,
} from 'rxjs';
import { unmappedButtonsDown, type PadState } from './unmapped-pad';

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

/** On a pad without a mapping, the last three places may hold anything, such as Start. */
const MAPPED_INDEXES: typeof BUTTON_INDEXES = [
  ...BUTTON_INDEXES,
  ['trigger', 6],
  ['trigger', 7],
  ['select', 8],
];

/** How far a stick must lean to count. A worn one never quite comes back to the middle. */
const DEAD_ZONE = 0.5;
/** Hysteresis: a held direction counts this much more, so that a trembling stick keeps it. */
const GRIP = 1.3;

type IsHeld = (button: PadButton) => boolean;

/** The API is missing on plain HTTP in some browsers. */
export function connectedPads(): Gamepad[] {
  return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

/** The connected pads on each animation frame, and once more after the last has gone. */
export function padPolls(): Observable<Gamepad[]> {
  const polls$ = animationFrames().pipe(
    map(connectedPads),
    takeWhile((pads) => pads.length > 0, true),
  );
  return fromEvent(window, 'gamepadconnected').pipe(
    startWith(null),
    switchMap(() => polls$),
  );
}

function stickDirection([x = 0, y = 0]: readonly number[], isHeld: IsHeld): Direction[] {
  const leans = { up: -y, right: x, down: y, left: -x };
  const pull = (way: Direction): number => leans[way] * (isHeld(way) ? GRIP : 1);
  const strongest = DIRECTIONS.reduce((a, b) => (pull(b) > pull(a) ? b : a));
  return pull(strongest) < DEAD_ZONE ? [] : [strongest];
}

/** The buttons that are down. The left stick counts as the D-pad. */
export function buttonsDown(pad: PadState, isHeld: IsHeld = () => false): PadButton[] {
  const known = pad.mapping === '' ? BUTTON_INDEXES : MAPPED_INDEXES;
  const pressed = known.filter(([, index]) => pad.buttons[index]?.pressed);
  return [
    ...pressed.map(([button]) => button),
    ...unmappedButtonsDown(pad),
    ...stickDirection(pad.axes, isHeld),
  ];
}

/** The index of each player's pad, or null where that pad has gone. */
export type Seats = readonly (number | null)[];

/** A pad keeps its player when another is unplugged, and a new one takes the first free seat. */
export function seated(seats: Seats, connected: readonly number[]): Seats {
  const waiting = connected.filter((index) => !seats.includes(index));
  const filled = seats.map((index) =>
    index !== null && connected.includes(index) ? index : (waiting.shift() ?? null),
  );
  return [...filled, ...waiting];
}

/** The tangent of 22.5°, which gives each of eight directions an equal share of the circle. */
const DIAGONAL_SLOPE = 0.414;

/** Which of eight ways the stick or the D-pad points, as −1, 0 or 1 per axis. */
export function aimOf(pad: PadState): Point {
  const [x = 0, y = 0] = pad.axes;
  const lean = Math.max(Math.abs(x), Math.abs(y));
  const along = (axis: number): number =>
    Math.abs(axis) > lean * DIAGONAL_SLOPE ? Math.sign(axis) : 0;
  if (lean >= DEAD_ZONE) return { x: along(x), y: along(y) };

  const down = buttonsDown(pad);
  const ways = DIRECTIONS.filter((direction) => down.includes(direction));
  return ways.reduce<Point>((aim, direction) => moved(aim, direction), { x: 0, y: 0 });
}
