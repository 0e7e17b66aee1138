/** Writes a three-star `solution:` line into each timed level that is named, or into all. */
import { writeFileSync } from 'node:fs';
import { writeLevel } from '@games/snake/level/formats/level-text';
import type { Solution } from '@games/snake/level/model/level';
import { bestRunOf } from './best-run';
import { orExit, timedLevels, type LevelFile } from './timed-levels';

const SOLUTION_LINE = /^solution:.*\n/m;

/** Only that line changes, so the file keeps its comments. */
function textWith({ text, level }: LevelFile, solution: Solution): string {
  const [line = ''] = SOLUTION_LINE.exec(writeLevel({ ...level, solution })) ?? [];
  return text.replace(SOLUTION_LINE, '').replace(/^map:/m, `${line}map:`);
}

for (const file of orExit(() => timedLevels(process.argv.slice(2)))) {
  const { solution, progress, stars } = bestRunOf(file.level);
  const { elapsedMs, turns, score, coins, coinsOnMap } = progress;
  const goals = ['winning', ...file.level.starGoals.map(({ kind }) => kind)];
  const missed = goals.filter((_, index) => !stars[index]);
  const figures = `${(elapsedMs / 1000).toFixed(1)} s, ${turns} turns, score ${score}, ${coins} of ${coinsOnMap} coins`;
  if (missed.length === 0) {
    writeFileSync(file.path, textWith(file, solution));
    console.log(`${file.id}: ${figures}`);
  } else {
    console.error(`${file.id}: ${figures}. Not written: no star for ${missed.join(' or ')}.`);
    process.exitCode = 1;
  }
}
