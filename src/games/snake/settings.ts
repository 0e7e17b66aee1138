/** Snake's settings as a whole, derived from the base settings and the list of mechanics. */
import type { Mechanic } from './core/mechanic';
import { defaultsOf, type Setting, type ValuesOf } from './core/setting';
import { BOARD_SETTINGS, PLAYER_SETTINGS, type BaseSettings } from './core/settings';
import { DEFAULT_SETTINGS, STORED_WHILE_OFF } from './defaults';
import { MIXABLE_MECHANICS, type MECHANICS } from './mechanics/all-mechanics';
import { USUAL_CORNERS } from './mechanics/shared/corner-setting';

type MechanicValues = ValuesOf<(typeof MECHANICS)[number]['setting']>;

export type SnakeSettings = BaseSettings &
  Partial<MechanicValues> &
  Pick<MechanicValues, keyof typeof STORED_WHILE_OFF>;

const mixable = [...new Set(MIXABLE_MECHANICS.map(({ setting }) => setting))];
const isAlwaysStored = ({ name }: Setting): boolean => name in STORED_WHILE_OFF;

/**
 * What a custom game can set. Personal bests are kept under keys that list the settings in this
 * order, so those of version 1 keep their places and later ones follow.
 */
export const MIX_SETTINGS = [
  ...BOARD_SETTINGS,
  ...mixable.filter(isAlwaysStored),
  ...PLAYER_SETTINGS,
  ...mixable.filter((setting) => !isAlwaysStored(setting)),
];

/** A value for each setting of a custom game. */
export type Mix = ValuesOf<(typeof MIX_SETTINGS)[number]>;

export const DEFAULT_MIX: Mix = defaultsOf(MIX_SETTINGS);

/** A mix with one more mechanic on, at its usual value. */
export function withMechanic(mix: Mix, { setting, usual = true }: Mechanic): Mix {
  return { ...mix, [setting.name]: usual };
}

/** Whether more than two people play, who then start in the corners. */
export function isCrowd({ players }: Pick<Mix, 'players'>): boolean {
  return players > 2;
}

/** A mix as it is played and stored, which adds no member for a mechanic that is off. */
export function settingsOf(mix: Mix): SnakeSettings {
  const changed = MIX_SETTINGS.filter(({ name, fallback }) => mix[name] !== fallback);
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(changed.map(({ name }) => [name, mix[name]])),
    ...(isCrowd(mix) && { corners: USUAL_CORNERS }),
  };
}
