/** Checks a level that comes from outside as data, as the one in a replay does. */
import { DIRECTIONS } from '@engine/geometry';
import { MAX_SEED } from '@engine/random';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';
import { schemaOf } from '../../core/schemas';
import { byName } from '../../core/setting';
import { MAX_SNAKES, TICK } from '../../core/settings';
import type { CountLimits, Level } from './level';
import {
  GOALS,
  LEVEL_HEIGHT,
  LEVEL_WIDTH,
  LEVEL_WORLDS,
  MAX_HINT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_STAR_GOALS,
  RANDOM_FOOD,
  STAR_GOALS,
  START_LENGTH,
} from './level';
import { OPTION_SETTINGS } from './options';
import { ALL_SYMBOLS } from './symbols';

function line(maxLength: number): v.GenericSchema {
  return v.pipe(v.string(), v.maxLength(maxLength), v.regex(/^[^\r\n]*$/));
}

function counted(kinds: CountLimits): v.GenericSchema {
  return v.union(
    Object.entries(kinds).map(([kind, limits]) =>
      v.strictObject({ kind: v.literal(kind), count: wholeNumber(...limits) }),
    ),
  );
}

function isMap(rows: readonly string[]): boolean {
  const width = rows[0]?.length ?? 0;
  return (
    v.is(schemaOf(LEVEL_WIDTH), width) &&
    v.is(schemaOf(LEVEL_HEIGHT), rows.length) &&
    rows.every((row) => row.length === width && row.split('').every((s) => ALL_SYMBOLS.includes(s)))
  );
}

const members: v.GenericSchema = v.strictObject({
  name: line(MAX_NAME_LENGTH),
  hint: line(MAX_HINT_LENGTH),
  world: v.picklist(LEVEL_WORLDS),
  tick: schemaOf(TICK),
  length: schemaOf(START_LENGTH),
  facings: v.pipe(v.array(v.picklist(DIRECTIONS)), v.length(MAX_SNAKES)),
  goal: counted(GOALS),
  randomFood: schemaOf(RANDOM_FOOD),
  options: v.strictObject(byName(OPTION_SETTINGS, (setting) => v.optional(schemaOf(setting)))),
  starGoals: v.pipe(v.array(counted(STAR_GOALS)), v.maxLength(MAX_STAR_GOALS)),
  seed: v.nullable(wholeNumber(0, MAX_SEED)),
  solution: v.null(),
  rows: v.pipe(
    v.array(v.string()),
    v.check((rows) => isMap(rows)),
  ),
});

/** Its members come from lists at run time, where the compiler cannot follow them. */
export const LEVEL_SCHEMA = members as v.GenericSchema<unknown, Level>;
