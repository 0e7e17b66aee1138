/** Reads the command line that both benchmarks share. */
import { parseArgs } from 'node:util';
import { MAX_SEED } from '@engine/random';
import { HEIGHT, WIDTH } from '@games/snake/core/settings';
import { CLASSIC } from '@games/snake/presets';
import type { SnakeSettings } from '@games/snake/settings';

export interface Options {
  /** Classic's rules on the chosen board. */
  readonly settings: SnakeSettings;
  readonly games: number;
  readonly firstSeed: number;
  readonly json: boolean;
}

export type Defaults = Readonly<Record<'width' | 'height' | 'games', number>>;

const USAGE = 'Options: --width N  --height N  --games N  --first-seed N  --json';
const MAX_GAMES = 1_000_000;
const BAD_USAGE = 2;

function wholeNumber(name: string, text: string, [min, max]: readonly [number, number]): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new RangeError(`--${name} takes a whole number from ${min} to ${max}, not "${text}".`);
}

function parse(defaults: Defaults): Options {
  const { values } = parseArgs({
    options: {
      width: { type: 'string', default: String(defaults.width) },
      height: { type: 'string', default: String(defaults.height) },
      games: { type: 'string', default: String(defaults.games) },
      'first-seed': { type: 'string', default: '1' },
      json: { type: 'boolean', default: false },
    },
  });
  const width = wholeNumber('width', values.width, WIDTH.limits);
  const height = wholeNumber('height', values.height, HEIGHT.limits);
  const games = wholeNumber('games', values.games, [1, MAX_GAMES]);
  const firstSeed = wholeNumber('first-seed', values['first-seed'], [0, MAX_SEED - games + 1]);
  return { settings: { ...CLASSIC, width, height }, games, firstSeed, json: values.json };
}

/** The options of this process. Wrong ones end it with a message. */
export function readOptions(defaults: Defaults): Options {
  try {
    return parse(defaults);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
    process.exit(BAD_USAGE);
  }
}
