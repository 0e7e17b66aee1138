/** Plays each strength of opponent against each weaker one, or with `--all`, every mechanic by itself. */
import { range } from '@engine/lists';
import { playDuel, type Duel } from './duel';
import { reportOnMechanics } from './each-mechanic';
import { readOptions } from './options';
import { Stopwatch } from './statistics';

const PAIRINGS = [
  ['hard', 'easy'],
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const;

const isByMechanic = process.argv.some((argument) => /^--(all|only)/.test(argument));
const options = readOptions({ games: isByMechanic ? 40 : 200 });

function reportOnPairing(strengths: Duel['strengths']): object {
  const { settings, games, firstSeed } = options;
  const [stronger, weaker] = strengths;
  const stopwatch = new Stopwatch();
  const duel: Duel = { settings, strengths, firstSeed, observe: (pilot) => stopwatch.timed(pilot) };
  const results = range(games).map((index) => {
    const result = playDuel(duel, index);
    console.error(`${stronger} against ${weaker}, game ${index + 1} of ${games}: ${result}`);
    return result;
  });
  const count = (wanted: string): number => results.filter((result) => result === wanted).length;
  const tally = { wins: count('win'), losses: count('loss'), ties: count('tie') };
  return { stronger, weaker, games, ...tally, p99DecisionMs: stopwatch.quantileMs(0.99) };
}

const reports = isByMechanic ? reportOnMechanics(options) : PAIRINGS.map(reportOnPairing);

if (options.json) console.log(JSON.stringify(reports));
else console.table(reports);
