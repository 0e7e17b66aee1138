/** What a new level starts as. */
import type { Size } from '@engine/geometry';
import { range } from '@engine/lists';
import { LEVEL_DEFAULTS, type Level } from '@games/snake/level/model/level';
import { STARTS, SYMBOLS } from '@games/snake/level/model/symbols';
import { CLASSIC_TICKS } from '@games/snake/presets';
import { painted } from './painted';

/** A snake and one food, so that it can be played at once. */
export function blankLevel({ width, height }: Size): Level {
  const y = Math.floor(height / 2);
  const rows = painted(
    range(height).map(() => SYMBOLS.empty.repeat(width)),
    [
      { cell: { x: 3, y }, symbol: STARTS.charAt(0) },
      { cell: { x: width - 4, y }, symbol: SYMBOLS.food },
    ],
  );
  return { ...LEVEL_DEFAULTS, tick: CLASSIC_TICKS.slow, rows };
}
