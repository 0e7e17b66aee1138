/** Finds the D-pad and Start of a gamepad that the browser has no standard mapping for. */
import type { PadButton } from '@app/game/control';
import { DIRECTIONS, type Direction } from '@engine/geometry';

export type PadState = Pick<Gamepad, 'buttons' | 'axes'> & Partial<Pick<Gamepad, 'mapping'>>;

/** Start is one of these in each common layout, and no game uses the other two. */
const START_INDEXES = [7, 9, 11];
/** Windows and macOS give the hat as this one axis. */
const HAT_AXIS = 9;
/** The axes of two sticks, which come first. */
const STICK_AXES = 4;
/** With this many buttons the D-pad can be among them, and two more axes are the triggers. */
const MANY_BUTTONS = 15;
const TOLERANCE = 0.1;

/** Eight positions go clockwise from up at −1 to 1. At rest it is above 1, or 0 until first used. */
function hatOnOneAxis(value: number): Direction[] {
  const exact = (value + 1) * 3.5;
  const position = Math.round(exact);
  if (position > 7 || Math.abs(exact - position) > TOLERANCE) return [];
  return DIRECTIONS.filter((_, quarter) => [7, 0, 1].includes((position - 2 * quarter + 8) % 8));
}

function hatOnTwoAxes([x = 0, y = 0]: readonly number[]): Direction[] {
  const leans = { up: -y, right: x, down: y, left: -x };
  return DIRECTIONS.filter((way) => leans[way] > 1 - TOLERANCE);
}

/** Linux gives the hat as the last two axes. A trigger rests at −1, and must not be taken for it. */
function hatOf({ axes, buttons }: PadState): Direction[] {
  const hat = axes[HAT_AXIS];
  if (hat !== undefined) return hatOnOneAxis(hat);
  const endsInTriggers = axes.length === STICK_AXES + 2 && buttons.length >= MANY_BUTTONS;
  return axes.length <= STICK_AXES || endsInTriggers ? [] : hatOnTwoAxes(axes.slice(-2));
}

/** What is down on such a pad, beyond what the standard layout finds. */
export function unmappedButtonsDown(pad: PadState): PadButton[] {
  if (pad.mapping !== '') return [];
  const isStartDown = START_INDEXES.some((index) => pad.buttons[index]?.pressed);
  return isStartDown ? [...hatOf(pad), 'start'] : hatOf(pad);
}
