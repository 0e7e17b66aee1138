/** Writes a three-star `solution:` line into each timed level that is named, or into all. */
import { writeFileSync } from 'node:fs';
import { bestRunOf } from './best-run';
import { withSolution } from './solver/puzzle-file';
import { orExit, timedLevels } from './timed-levels';

for (const file of orExit(() => timedLevels(process.argv.slice(2)))) {
  const { solution, progress, stars } = bestRunOf(file.level);
  const { elapsedMs, turns, score, coins, coinsOnMap } = progress;
  const goals = ['winning', ...file.level.starGoals.map(({ kind }) => kind)];
  const missed = goals.filter((_, index) => !stars[index]);
  const figures = `${(elapsedMs / 1000).toFixed(1)} s, ${turns} turns, score ${score}, ${coins} of ${coinsOnMap} coins`;
  if (missed.length === 0) {
    writeFileSync(file.path, withSolution(file.text, file.level, solution));
    console.log(`${file.id}: ${figures}`);
  } else {
    console.error(`${file.id}: ${figures}. Not written: no star for ${missed.join(' or ')}.`);
    process.exitCode = 1;
  }
}
