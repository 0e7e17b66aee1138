/** Plays each strength of opponent against each weaker one. Every seed is played from both sides. */
import { range } from '@engine/lists';
import type { Strength } from '@games/snake/core/settings';
import { Opponent } from '@games/snake/opponents/opponent';
import { snakeGame } from '@games/snake/snake-game';
import { playOut } from '@games/snake/testing/play-out';
import { readOptions } from './options';
import { Stopwatch } from './statistics';

const PAIRINGS = [
  ['hard', 'easy'],
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const;
/** A game that lasts longer counts as a tie. */
const MAX_TICKS = 20_000;

const options = readOptions({ width: 25, height: 16, games: 200 });
const { games, firstSeed } = options;
const settings = { ...options.settings, players: 2 };
const rules = snakeGame.rulesFor(settings);

function duel(stronger: Strength, weaker: Strength, index: number, stopwatch: Stopwatch): string {
  const side = index % 2;
  const seed = firstSeed + Math.floor(index / 2);
  const pilots = [
    stopwatch.timed(new Opponent(rules, side, stronger)),
    new Opponent(rules, 1 - side, weaker),
  ];
  const winner = playOut(settings, seed, pilots, MAX_TICKS).status.outcome?.winner ?? null;
  const result = winner === null ? 'tie' : winner === side ? 'win' : 'loss';
  console.error(`${stronger} against ${weaker}, game ${index + 1} of ${games}: ${result}`);
  return result;
}

const reports = PAIRINGS.map(([stronger, weaker]) => {
  const stopwatch = new Stopwatch();
  const results = range(games).map((index) => duel(stronger, weaker, index, stopwatch));
  const count = (wanted: string): number => results.filter((result) => result === wanted).length;
  const tally = { wins: count('win'), losses: count('loss'), ties: count('tie') };
  return { stronger, weaker, games, ...tally, p99DecisionMs: stopwatch.quantileMs(0.99) };
});

if (options.json) console.log(JSON.stringify(reports));
else console.table(reports);
