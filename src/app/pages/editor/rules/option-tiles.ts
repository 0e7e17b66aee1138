/** How the tile of each optional mechanic stands in a level. */
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { tileIn, type Tile } from '@app/screens/snake/mechanics/tiles';
import { clashesIn } from '@games/snake/core/clashes';
import { isOn } from '@games/snake/core/mechanic';
import { valueIn, type Setting, type SettingValue } from '@games/snake/core/setting';
import type { Level } from '@games/snake/level/model/level';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { OPTIONAL_MECHANICS, optionsIn } from '@games/snake/level/model/options';
import { LEVEL_RULEBOOK } from '@games/snake/level/rules/level-rulebook';
import type { Choice } from '../../common/controls/choices';

export interface OptionTile extends Tile {
  readonly setting: Setting;
  readonly value: SettingValue;
  /** The value that a press gives it. */
  readonly toggled: SettingValue;
  readonly isOn: boolean;
  /** Whether it would clash with what the level has. */
  readonly isBarred: boolean;
  readonly choices: readonly Choice<SettingValue>[];
}

const OPTIONAL_UIS = MIXABLE_UIS.filter(({ rules }) => OPTIONAL_MECHANICS.includes(rules));

export function withOption(level: Level, { name }: Setting, value: SettingValue): Level {
  return { ...level, options: optionsIn({ ...level.options, [name]: value }) };
}

export function optionTilesOf(level: Level): OptionTile[] {
  const settings = settingsOfLevel(level);
  const clashes = clashesIn(settings, LEVEL_RULEBOOK.mechanics).length;
  return OPTIONAL_UIS.map((ui) => {
    const { setting, usual = true } = ui.rules;
    const isInLevel = isOn(settings, ui.rules);
    const withIt = isInLevel ? settings : { ...settings, [setting.name]: usual };
    return {
      ...tileIn(withIt, ui),
      setting,
      value: valueIn(settings, setting),
      toggled: isInLevel ? setting.fallback : usual,
      isOn: isInLevel,
      isBarred: clashesIn(withIt, LEVEL_RULEBOOK.mechanics).length > clashes,
      choices: Object.entries(ui.options ?? {}).map(([text, label]) => ({
        label,
        value: setting.kind === 'number' ? Number(text) : text,
      })),
    };
  });
}
