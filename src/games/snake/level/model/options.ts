/** What a level can switch on besides what its map holds: the mechanics that need no painting. */
import type { Mechanic } from '../../core/mechanic';
import { count, type Setting } from '../../core/setting';
import { PLAYERS, STRENGTH } from '../../core/settings';
import { MIXABLE_MECHANICS } from '../../mechanics/all-mechanics';
import type { Mix } from '../../settings';

/** The settings whose part is played by a level's map, its goal or its own fields. */
const SET_BY_LEVEL = [
  'maze',
  'food',
  'bonus',
  'poison',
  'arrows',
  'crates',
  'locks',
  'tunnels',
  'ice',
  'gates',
  'mines',
  'patrols',
  'goal',
  'seconds',
] as const;

export const OPTIONAL_MECHANICS: readonly Mechanic[] = MIXABLE_MECHANICS.filter(
  ({ setting }) => !SET_BY_LEVEL.some((name) => name === setting.name),
);

/** A level's players have two sets of keys and the halves of the screen. */
const LEVEL_PLAYERS = count(PLAYERS.name, [1, 2], PLAYERS.fallback);

export const OPTION_SETTINGS: readonly Setting[] = [
  ...new Set(OPTIONAL_MECHANICS.map(({ setting }) => setting)),
  LEVEL_PLAYERS,
  STRENGTH,
];

/** It holds only values that are not the default. */
export type LevelOptions = Partial<
  Omit<Mix, (typeof SET_BY_LEVEL)[number] | 'width' | 'height' | 'tick' | 'opponents'>
>;

/** Keeps the options among some settings, and of those only the ones that are set. */
export function optionsIn(settings: object): LevelOptions {
  const values = settings as Readonly<Record<string, unknown>>;
  const set = OPTION_SETTINGS.filter(
    ({ name, fallback }) => (values[name] ?? fallback) !== fallback,
  );
  return Object.fromEntries(set.map(({ name }) => [name, values[name]]));
}
