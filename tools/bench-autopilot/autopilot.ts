/** Measures how many moves the autopilot needs to fill a board, and how fast it decides. */
import { range } from '@engine/lists';
import { Autopilot } from '@games/snake/autopilot/autopilot';
import { snakeGame } from '@games/snake/snake-game';
import { playOut } from '@games/snake/testing/play-out';
import { readOptions } from './options';
import { mean, standardError, Stopwatch } from './statistics';

const { settings, games, firstSeed, json } = readOptions({ width: 30, height: 30, games: 200 });
const stopwatch = new Stopwatch();

const stepsOfWins = range(games).flatMap((index) => {
  const seed = firstSeed + index;
  const autopilot = new Autopilot(snakeGame.rulesFor(settings), settings.opening);
  const { status, tick } = playOut(settings, seed, [stopwatch.timed(autopilot)]);
  const result = status.outcome?.result ?? 'unfinished';
  console.error(`Game ${index + 1} of ${games}, seed ${seed}: ${result} after ${tick} moves`);
  return result === 'won' ? tick : [];
});

const report = {
  games,
  wins: stepsOfWins.length,
  meanSteps: mean(stepsOfWins),
  standardError: standardError(stepsOfWins),
  p99DecisionMs: stopwatch.quantileMs(0.99),
};

if (json) {
  console.log(JSON.stringify(report));
} else {
  const error = report.standardError === null ? '' : ` ± ${report.standardError.toFixed(1)}`;
  console.log(`${settings.width}×${settings.height}: won ${report.wins} of ${games} games`);
  console.log(`Mean moves to fill the board: ${report.meanSteps.toFixed(1)}${error}`);
  console.log(`Decision time: ${report.p99DecisionMs} ms at the 99th percentile`);
  console.log(`Slowest decision: ${stopwatch.quantileMs(1)} ms`);
}
if (report.wins < games) process.exitCode = 1;
