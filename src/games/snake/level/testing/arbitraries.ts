/** Generates levels, of which most make no sense. */
import { DIRECTIONS } from '@engine/geometry';
import { MAX_SEED } from '@engine/random';
import * as fc from 'fast-check';
import { byName, type Setting } from '../../core/setting';
import { TICK } from '../../core/settings';
import { fatalFlawsOf } from '../flaws';
import type { CountLimits, Level } from '../model/level';
import { GOALS, LEVEL_WORLDS, MAX_HINT_LENGTH, MAX_NAME_LENGTH, STAR_GOALS } from '../model/level';
import { OPTION_SETTINGS, optionsIn } from '../model/options';
import { ALL_SYMBOLS, STARTS, TUNNELS } from '../model/symbols';

const within = ([min, max]: readonly [number, number]) => fc.integer({ min, max });

function valueOf(setting: Setting): fc.Arbitrary<unknown> {
  if (setting.kind === 'number') return within(setting.limits);
  return setting.kind === 'flag' ? fc.boolean() : fc.constantFrom(...setting.options);
}

function counted(kinds: CountLimits) {
  return fc.oneof(
    ...Object.entries(kinds).map(([kind, limits]) =>
      within(limits).map((count) => ({ kind, count })),
    ),
  );
}

function line(maxLength: number) {
  return fc
    .string({ unit: 'binary', maxLength: maxLength / 2 })
    .map((text) => text.replace(/[\r\n]/g, '').trim());
}

function rowsOf(symbols: string) {
  const cell = fc.oneof(
    { arbitrary: fc.constant('.'), weight: 3 },
    { arbitrary: fc.constantFrom(...symbols), weight: 1 },
  );
  return fc.tuple(within([3, 14]), within([3, 12])).chain(([width, height]) =>
    fc.array(fc.string({ unit: cell, minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );
}

const OPTIONS = fc
  .record(
    byName(OPTION_SETTINGS, (setting) =>
      fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, valueOf(setting)),
    ),
  )
  .map(optionsIn);

const SOLUTION = fc.record(
  {
    seed: within([0, MAX_SEED]),
    ticks: within([1, 5000]),
    keys: fc.array(fc.stringMatching(/^(\d{0,3}[urdlz]){0,20}$/), { minLength: 1, maxLength: 4 }),
  },
  { noNullPrototype: true },
);

function levelsOf(symbols: string) {
  return fc.record(
    {
      name: line(MAX_NAME_LENGTH),
      hint: line(MAX_HINT_LENGTH),
      world: fc.constantFrom(...LEVEL_WORLDS),
      tick: within(TICK.limits),
      length: within([1, 8]),
      facings: fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 4, maxLength: 4 }),
      goal: counted(GOALS),
      randomFood: within([0, 3]),
      options: OPTIONS,
      starGoals: fc.array(counted(STAR_GOALS), { maxLength: 2 }),
      seed: fc.option(within([0, MAX_SEED])),
      solution: fc.option(SOLUTION),
      rows: rowsOf(symbols),
    },
    { noNullPrototype: true },
  ) as fc.Arbitrary<Level>;
}

export const ANY_LEVEL = levelsOf(ALL_SYMBOLS);

/** Starts and tunnels are put in afterwards, since chance would seldom get their numbers right. */
export const PLAYABLE_LEVEL = fc
  .tuple(
    levelsOf([...ALL_SYMBOLS].filter((symbol) => !(STARTS + TUNNELS).includes(symbol)).join('')),
    fc.constantFrom('1', '1', '1AA', '12', '12AABB', '1234'),
    fc.uniqueArray(fc.nat(1000), { minLength: 6, maxLength: 6 }),
  )
  .map(([level, extras, places]): Level => {
    const cells = level.rows.map((row) => [...row]);
    [...extras].forEach((symbol, index) => {
      const row = cells[places[index]! % cells.length]!;
      row[Math.floor(places[index]! / cells.length) % row.length] = symbol;
    });
    return { ...level, rows: cells.map((row) => row.join('')) };
  })
  .filter((level) => fatalFlawsOf(level).length === 0);
