/** Reads the command line that the benchmarks and the soak test share. */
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
  /** Whether to play each mechanic by itself. */
  readonly all: boolean;
  /** The id of the one mechanic to play. */
  readonly only: string | undefined;
}

export interface Defaults {
  readonly games: number;
  readonly width?: number;
  readonly height?: number;
}

const USAGE = 'Options: --width N  --height N  --games N  --first-seed N  --json  --all  --only ID';
const MAX_GAMES = 1_000_000;
export const BAD_USAGE = 2;

export function wholeNumber(
  name: string,
  text: string,
  [min, max]: readonly [number, number],
): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new RangeError(`--${name} takes a whole number from ${min} to ${max}, not "${text}".`);
}

function parse(defaults: Defaults): Options {
  const { values } = parseArgs({
    options: {
      width: { type: 'string', default: String(defaults.width ?? WIDTH.fallback) },
      height: { type: 'string', default: String(defaults.height ?? HEIGHT.fallback) },
      games: { type: 'string', default: String(defaults.games) },
      'first-seed': { type: 'string', default: '1' },
      json: { type: 'boolean', default: false },
      all: { type: 'boolean', default: false },
      only: { type: 'string' },
    },
  });
  const width = wholeNumber('width', values.width, WIDTH.limits);
  const height = wholeNumber('height', values.height, HEIGHT.limits);
  const games = wholeNumber('games', values.games, [1, MAX_GAMES]);
  const firstSeed = wholeNumber('first-seed', values['first-seed'], [0, MAX_SEED - games + 1]);
  const { json, all, only } = values;
  return { settings: { ...CLASSIC, width, height }, games, firstSeed, json, all, only };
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
