/** Seeded mixes for tests, of any number of mechanics at any of their values. */
import { drawBelow, drawFrom, shuffle, stream, type Random, type Seed } from '@engine/random';
import { clashesIn } from '../core/clashes';
import type { Mechanic } from '../core/mechanic';
import type { SettingValue } from '../core/setting';
import { MECHANICS, MIXABLE_MECHANICS } from '../mechanics/all-mechanics';
import { DEFAULT_MIX, settingsOf, type Mix } from '../settings';

export function canBePlayed(mix: Mix): boolean {
  return clashesIn(settingsOf(mix), MECHANICS).length === 0;
}

function anyValueOf({ setting, usual, sharesSetting }: Mechanic, random: Random): SettingValue {
  if (sharesSetting || setting.kind === 'flag') return usual ?? true;
  if (setting.kind === 'choice') return drawFrom(random, setting.options.slice(1))[0];
  const [min, max] = setting.limits;
  return min + drawBelow(random, max - min + 1)[0];
}

/** Adds up to `most` mechanics to a mix, and passes over any that would clash. */
export function withRandomMechanics(base: Partial<Mix>, seed: Seed, most: number): Mix {
  const [mechanics, next] = shuffle<Mechanic>(stream(seed, 0), MIXABLE_MECHANICS);
  const [count] = drawBelow(next, most + 1);
  return mechanics.slice(0, count).reduce<Mix>(
    (mix, mechanic, index) => {
      const larger = {
        ...mix,
        [mechanic.setting.name]: anyValueOf(mechanic, stream(seed, 1, index)),
      };
      return canBePlayed(larger) ? larger : mix;
    },
    { ...DEFAULT_MIX, ...base },
  );
}
