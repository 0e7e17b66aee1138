/** Plays the timed levels with the bot that reacts late, and says whether they get steadily harder. */
import { parseArgs } from 'node:util';
import { range } from '@engine/lists';
import type { SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import { settingsOfLevel } from '@games/snake/level/model/level-settings';
import { isWon } from '@games/snake/level/stars';
import { wholeNumber } from '../bench-autopilot/options';
import { faultsIn, WORLD_TARGETS, worldRates, type LevelRate } from './curve';
import { Judgement } from './player/judgement';
import { FLAWLESS, PERSON, playLate } from './player/late-player';
import { orExit, timedLevels, type LevelFile } from './timed-levels';

const GAMES = 100;
const MAX_GAMES = 100_000;

const { files, games, reflexes, isWhole } = orExit(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: String(GAMES) },
      flawless: { type: 'boolean', default: false },
    },
  });
  return {
    files: timedLevels(positionals),
    games: wholeNumber('games', values.games, [1, MAX_GAMES]),
    reflexes: values.flawless ? FLAWLESS : PERSON,
    isWhole: positionals.length === 0 && !values.flawless,
  };
});

function causeOfLoss({ outcome, snakes }: SnakeState): string {
  return snakes[0]?.crash ?? (outcome ? 'beaten' : 'stuck');
}

function tally(words: readonly string[]): string {
  return [...new Set(words)]
    .map((word) => ({ word, count: words.filter((one) => one === word).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ word, count }) => `${word} ${count}`)
    .join(', ');
}

function measure({ id, level }: LevelFile): LevelRate {
  const settings = settingsOfLevel(level);
  const judgement = new Judgement(levelGame.rulesFor(settings));
  const ends = range(games).map((game) => playLate(settings, judgement, game + 1, reflexes));
  const wins = ends.filter(({ outcome }) => isWon(outcome));
  const rate = Math.round((100 * wins.length) / games);
  const meanMs = wins.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0) / wins.length;
  const columns = [
    `${id} ${level.name}`.padEnd(24),
    `${level.tick} ms`,
    `${rate}%`.padStart(4),
    (wins.length > 0 ? `${Math.round(meanMs / 1000)} s` : '').padStart(5),
    tally(ends.filter((end) => !wins.includes(end)).map(causeOfLoss)),
  ];
  console.log(columns.join('  ').trimEnd());
  return { id, rate };
}

console.log(`${'Level'.padEnd(24)}    Tick   Won   Time  Losses in ${games} games`);
const rates = files.map(measure);
if (isWhole) {
  worldRates(rates).forEach((rate, index) => {
    console.log(`World ${index + 1}: ${rate}% (target ${WORLD_TARGETS[index] ?? 0}%)`);
  });
  const faults = faultsIn(rates);
  console.log(faults.join('\n') || 'The win rate falls from world to world, with no cliff.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}
