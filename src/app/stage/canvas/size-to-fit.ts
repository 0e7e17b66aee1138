import type { Brush } from './brush';

/** Browsers round the measures of very small text. */
const MEASURED_SIZE = 100;

/** The size for a text, made smaller where a translation would be wider than its room. */
export function sizeToFit(
  brush: Pick<Brush, 'widthOf'>,
  text: string,
  size: number,
  room: number,
): number {
  return Math.min(size, (room * MEASURED_SIZE) / brush.widthOf(text, MEASURED_SIZE));
}
