/**
 * A run of a level in a few characters. Each player's keys are a word such as `r12u3l`: a letter is
 * a key, and the number before it is the ticks since that player's last one, which is 1 if left out.
 */
import { DIRECTIONS } from '@engine/geometry';
import { range } from '@engine/lists';
import { inputsFrom, LogWriter } from '@engine/replay/log-writer';
import type { Address, LoggedInput, Replay } from '@engine/replay/replay';
import { snakeCount } from '../core/settings';
import type { SnakeInput } from '../core/state';
import { levelGame } from './level-game';
import type { Level, Solution } from './model/level';
import { settingsOfLevel } from './model/level-settings';

/** In the order of `DIRECTIONS`. */
const TURN_LETTERS = 'urdl';
const UNDO_LETTER = 'z';
const BEFORE_START = -1;

function letterOf(input: SnakeInput): string {
  if (input.type === 'turn') return TURN_LETTERS.charAt(DIRECTIONS.indexOf(input.direction));
  return input.type === 'undo' ? UNDO_LETTER : '';
}

function wordOf(inputs: readonly LoggedInput<SnakeInput>[]): string {
  const keys = inputs.filter(({ input }) => letterOf(input));
  return keys
    .map(({ tick, input }, index) => {
      const gap = tick - (keys[index - 1]?.tick ?? BEFORE_START);
      return `${gap === 1 ? '' : gap}${letterOf(input)}`;
    })
    .join('');
}

function inputsIn(word: string, player: number): LoggedInput<SnakeInput>[] {
  let tick = BEFORE_START;
  return [...word.matchAll(/(\d*)([a-z])/g)].map(([, gap = '', letter = '']) => {
    tick += gap === '' ? 1 : Number(gap);
    const direction = DIRECTIONS[TURN_LETTERS.indexOf(letter)];
    return { tick, input: direction ? { type: 'turn', player, direction } : { type: 'undo' } };
  });
}

/** The computer's keys are kept too, so that a solution outlives any change in how it plays. */
export function solutionOf(
  level: Level,
  { seed, ticks, log }: Pick<Replay, 'seed' | 'ticks' | 'log'>,
): Solution {
  const inputs = inputsFrom(log, 0) as LoggedInput<SnakeInput>[];
  const keys = range(snakeCount(settingsOfLevel(level))).map((player) =>
    wordOf(inputs.filter(({ input }) => (input.type === 'turn' ? input.player : 0) === player)),
  );
  return { seed: level.seed ?? seed, ticks, keys };
}

/** The replay of a solution, for the engine to check. Keys outside the run are left out. */
export function replayOf(level: Level, { seed, ticks, keys }: Solution, address: Address): Replay {
  const writer = new LogWriter();
  const inputs = keys.flatMap(inputsIn).filter(({ tick }) => tick >= 0 && tick < ticks);
  writer.add(inputs.toSorted((a, b) => a.tick - b.tick));
  return {
    rules: { game: levelGame.id, version: levelGame.rulesVersion },
    address,
    settings: settingsOfLevel(level),
    seed,
    autopilot: false,
    ticks,
    log: writer.log,
  };
}
