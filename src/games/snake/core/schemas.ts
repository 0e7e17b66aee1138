/** Builds the schemas that check settings and inputs from outside, such as those of a replay. */
import { DIRECTIONS } from '@engine/geometry';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { clashesIn } from './clashes';
import type { Mechanic } from './mechanic';
import { byName, type Setting, type SettingValue } from './setting';
import { BOARD_SETTINGS, MAX_SNAKES, PLAYER_SETTINGS, WIDTH, type BaseSettings } from './settings';
import type { SnakeInput } from './state';

const [, LONGEST_SIDE] = WIDTH.limits;

const OPENING = v.strictObject({
  head: v.strictObject({ x: wholeNumber(0, LONGEST_SIDE), y: wholeNumber(0, LONGEST_SIDE) }),
  heading: v.picklist(DIRECTIONS),
  length: wholeNumber(1, LONGEST_SIDE),
});

const TURN = v.strictObject({
  type: v.literal('turn'),
  player: wholeNumber(0, MAX_SNAKES - 1),
  direction: v.picklist(DIRECTIONS),
});

export function schemaOf(setting: Setting): v.GenericSchema {
  if (setting.kind === 'number') return wholeNumber(...setting.limits);
  return setting.kind === 'choice' ? v.picklist(setting.options) : v.boolean();
}

/**
 * Every member of `defaults` is required, and any other setting is optional. A setting whose
 * mechanic is not in the list is refused unless it is off, so that no replay is played without one
 * of its rules. The message for a clash is its code.
 */
export function settingsSchemaFor<Settings extends BaseSettings>(
  mechanics: readonly Mechanic[],
  defaults: Settings,
): v.GenericSchema<unknown, Settings> {
  const known = [...BOARD_SETTINGS, ...PLAYER_SETTINGS, ...mechanics.map(({ setting }) => setting)];
  const onlyDefaults = Object.entries(defaults).map(
    ([name, value]: [string, SettingValue]) => [name, v.literal(value)] as const,
  );
  const members: v.GenericSchema = v.strictObject({
    ...Object.fromEntries(onlyDefaults),
    ...byName(known, (setting) =>
      setting.name in defaults ? schemaOf(setting) : v.optional(schemaOf(setting)),
    ),
    opening: v.nullable(OPENING),
  });
  return v.pipe(
    // The members come from lists at run time, where the compiler cannot follow them.
    members as v.GenericSchema<unknown, Settings>,
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed || dataset.issues) return;
      for (const { code } of clashesIn(dataset.value, mechanics)) addIssue({ message: code });
    }),
  );
}

export function inputSchemaFor(
  mechanics: readonly Mechanic[],
): v.GenericSchema<unknown, SnakeInput> {
  const type = v.picklist(mechanics.flatMap(({ inputs = [] }) => inputs));
  return v.union([TURN, v.strictObject({ type })]);
}
