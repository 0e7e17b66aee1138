/** A length of time as a clock shows it. */
import { formatDecimal } from './numbers';

const SECOND_MS = 1000;
const SIXTY = 60;
const DECIMAL_MARK = formatDecimal(0, 1).charAt(1);

/** "0:07", "12:30", "1:02:03". */
export function clockTime(ms: number): string {
  // Steps of a sixtieth of a second add up to a hair under the whole.
  const seconds = Math.floor(Math.round(ms) / SECOND_MS);
  const minutes = Math.floor(seconds / SIXTY);
  const hours = Math.floor(minutes / SIXTY);
  const padded = (count: number): string => String(count % SIXTY).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}

/** To a hundredth of a second, as in "0:07.25". */
export function raceTime(ms: number): string {
  const hundredths = Math.floor((Math.round(ms) % SECOND_MS) / 10);
  return `${clockTime(ms)}${DECIMAL_MARK}${String(hundredths).padStart(2, '0')}`;
}

/** To a thousandth of a second, as in "0:07.125", which tells any two ticks apart. */
export function exactTime(ms: number): string {
  return `${clockTime(ms)}${DECIMAL_MARK}${String(Math.round(ms) % SECOND_MS).padStart(3, '0')}`;
}

/** A difference in seconds, with its sign, as in "−0.125". */
export function timeGap(ms: number): string {
  const sign = ['−', '±', '+'][Math.sign(ms) + 1] ?? '';
  return `${sign}${formatDecimal(Math.abs(ms) / SECOND_MS, 3)}`;
}
