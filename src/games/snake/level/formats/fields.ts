/** The fields at the head of a level's file: how each is written and read. */
import { DIRECTIONS } from '@engine/geometry';
import { MAX_SEED } from '@engine/random';
import { MAX_TICKS } from '@engine/replay/replay';
import type { Setting, SettingValue } from '../../core/setting';
import { MAX_SNAKES, TICK } from '../../core/settings';
import type { Counted, CountLimits, Level, Solution } from '../model/level';
import {
  GOALS,
  LEVEL_DEFAULTS,
  LEVEL_WORLDS,
  MAX_HINT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_STAR_GOALS,
  RANDOM_FOOD,
  STAR_GOALS,
  START_LENGTH,
} from '../model/level';
import { OPTION_SETTINGS, optionsIn, type LevelOptions } from '../model/options';
import { ValueError } from './level-problem';

export type Head = Omit<Level, 'rows'>;

export interface Field {
  readonly name: string;
  write(level: Head): string;
  /** Throws a `ValueError`. */
  read(text: string): Partial<Head>;
}

type Limits = readonly [min: number, max: number];

const NO_KEYS = '-';
const KEYS_WORD = /^(?:\d{0,7}[urdlz])+$/;

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

function numberIn(text: string, limits: Limits, part?: string): number {
  const [value, [min, max]] = [Number(text), limits];
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new ValueError(text, { kind: 'number', limits }, part);
}

function choiceIn<Option extends string>(
  text: string,
  options: readonly Option[],
  part?: string,
): Option {
  const found = options.find((option) => option === text.toLowerCase());
  if (found) return found;
  throw new ValueError(text, { kind: 'choice', options }, part);
}

function textIn(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  throw new ValueError(text, { kind: 'text', maxLength });
}

function atMost<Item>(maxItems: number, items: Item[], text: string): Item[] {
  if (items.length <= maxItems) return items;
  throw new ValueError(text, { kind: 'list', maxItems });
}

function countedText({ kind, count }: Counted): string {
  return count === 0 ? kind : `${kind} ${count}`;
}

function countedIn<Kind extends string>(text: string, kinds: CountLimits<Kind>): Counted<Kind> {
  const [word = '', ...rest] = wordsIn(text);
  const kind = choiceIn(word, Object.keys(kinds) as Kind[]);
  const [min, max] = kinds[kind];
  if (min === 0 && rest.length === 0) return { kind, count: 0 };
  if (max === 0) throw new ValueError(rest.join(' '), { kind: 'noValue' }, kind);
  return { kind, count: numberIn(rest.join(' '), [min, max], kind) };
}

function optionIn(text: string | undefined, setting: Setting): SettingValue {
  const { name } = setting;
  if (setting.kind === 'number') return numberIn(text ?? '', setting.limits, name);
  if (setting.kind === 'choice') return choiceIn(text ?? '', setting.options, name);
  return choiceIn(text ?? '1', ['0', '1'], name) === '1';
}

function optionsText(options: LevelOptions): string {
  return Object.entries(optionsIn(options))
    .map(([name, value]) => (value === true ? name : `${name}=${String(value)}`))
    .join(' ');
}

function readOptions(text: string): LevelOptions {
  const entries = wordsIn(
    text
      .split('=')
      .map((part) => part.trim())
      .join('='),
  ).map((word) => {
    const [name, ...values] = word.split('=');
    const setting = OPTION_SETTINGS.find((one) => one.name === name);
    const options = OPTION_SETTINGS.map((one) => one.name);
    if (!setting) throw new ValueError(word, { kind: 'choice', options });
    return [
      setting.name,
      optionIn(values.length > 0 ? values.join('=') : undefined, setting),
    ] as const;
  });
  return optionsIn(Object.fromEntries(entries));
}

function solutionText({ seed, ticks, keys }: Solution): string {
  return [seed, ticks, ...keys.map((word) => word || NO_KEYS)].join(' ');
}

function readSolution(text: string): Solution {
  const [seed = '', ticks = '', ...words] = wordsIn(text);
  const areKeys = words.every((word) => word === NO_KEYS || KEYS_WORD.test(word));
  if (!areKeys || words.length === 0 || words.length > MAX_SNAKES)
    throw new ValueError(text, { kind: 'solution' });
  return {
    seed: numberIn(seed, [0, MAX_SEED], 'seed'),
    ticks: numberIn(ticks, [1, MAX_TICKS], 'ticks'),
    keys: words.map((word) => (word === NO_KEYS ? '' : word)),
  };
}

/** In the order in which they are written. */
export const FIELDS: readonly Field[] = [
  {
    name: 'name',
    write: ({ name }) => name,
    read: (text) => ({ name: textIn(text, MAX_NAME_LENGTH) }),
  },
  {
    name: 'hint',
    write: ({ hint }) => hint,
    read: (text) => ({ hint: textIn(text, MAX_HINT_LENGTH) }),
  },
  {
    name: 'world',
    write: ({ world }) => world,
    read: (text) => ({ world: choiceIn(text, LEVEL_WORLDS) }),
  },
  {
    name: 'goal',
    write: ({ goal }) => countedText(goal),
    read: (text) => ({ goal: countedIn(text, GOALS) }),
  },
  {
    name: 'stars',
    write: ({ starGoals }) => starGoals.map(countedText).join(', '),
    read: (text) => ({
      starGoals: atMost(MAX_STAR_GOALS, text.split(',').filter(Boolean), text).map((goal) =>
        countedIn(goal, STAR_GOALS),
      ),
    }),
  },
  {
    name: 'tick',
    write: ({ tick }) => String(tick),
    read: (text) => ({ tick: numberIn(text, TICK.limits) }),
  },
  {
    name: 'length',
    write: ({ length }) => String(length),
    read: (text) => ({ length: numberIn(text, START_LENGTH.limits) }),
  },
  {
    name: 'facing',
    write: ({ facings }) =>
      facings
        .slice(0, facings.findLastIndex((way, index) => way !== LEVEL_DEFAULTS.facings[index]) + 1)
        .join(' '),
    read(text) {
      const ways = atMost(MAX_SNAKES, wordsIn(text), text).map((way) => choiceIn(way, DIRECTIONS));
      return { facings: LEVEL_DEFAULTS.facings.map((usual, index) => ways[index] ?? usual) };
    },
  },
  {
    name: 'food',
    write: ({ randomFood }) => String(randomFood),
    read: (text) => ({ randomFood: numberIn(text, RANDOM_FOOD.limits) }),
  },
  {
    name: 'rules',
    write: ({ options }) => optionsText(options),
    read: (text) => ({ options: readOptions(text) }),
  },
  {
    name: 'seed',
    write: ({ seed }) => String(seed ?? ''),
    read: (text) => ({ seed: numberIn(text, [0, MAX_SEED]) }),
  },
  {
    name: 'solution',
    write: ({ solution }) => (solution ? solutionText(solution) : ''),
    read: (text) => ({ solution: readSolution(text) }),
  },
];
