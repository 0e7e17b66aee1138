/** A length of time as a clock shows it. */

const SECOND_MS = 1000;
const SIXTY = 60;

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
  return `${clockTime(ms)}.${String(hundredths).padStart(2, '0')}`;
}
