/** Random settings and inputs for property tests. */
import { DIRECTIONS } from '@engine/geometry';
import * as fc from 'fast-check';
import { clashesIn } from '../core/clashes';
import { byName, type Setting, type SettingValue } from '../core/setting';
import { WIDTH } from '../core/settings';
import type { SnakeInput } from '../core/state';
import { MECHANICS } from '../mechanics/all-mechanics';
import { MIX_SETTINGS, settingsOf, type Mix, type SnakeSettings } from '../settings';

function anyValueOf(setting: Setting): fc.Arbitrary<SettingValue> {
  if (setting.kind === 'number')
    return fc.integer({ min: setting.limits[0], max: setting.limits[1] });
  return setting.kind === 'choice' ? fc.constantFrom(...setting.options) : fc.boolean();
}

/** Any custom mix, on a board with sides of at most `maxSide`. Half have no computer opponent. */
export function anyMix(maxSide: number = WIDTH.limits[1]): fc.Arbitrary<SnakeSettings> {
  const side = fc.integer({ min: WIDTH.limits[0], max: maxSide });
  return fc
    .record({
      ...byName(MIX_SETTINGS, anyValueOf),
      width: side,
      height: side,
      opponents: fc.constantFrom(0, 0, 0, 1, 2, 3),
    })
    .map((mix) => settingsOf(mix as Mix))
    .filter((settings) => clashesIn(settings, MECHANICS).length === 0);
}

export const anyInput: fc.Arbitrary<SnakeInput> = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ type: 'nextLevel' } as const) },
  {
    weight: 20,
    arbitrary: fc.record({
      type: fc.constant('turn' as const),
      player: fc.constantFrom(0, 0, 0, 1, 1, 2, 3),
      direction: fc.constantFrom(...DIRECTIONS),
    }),
  },
);
