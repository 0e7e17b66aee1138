/** Looks for a three-star run: it plays with no slips, and varies the order of the goals. */
import { itemAt, range } from '@engine/lists';
import { LogWriter } from '@engine/replay/log-writer';
import type { FoodKind } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import type { Level, Solution, StarGoal } from '@games/snake/level/model/level';
import { settingsOfLevel, type LevelSettings } from '@games/snake/level/model/level-settings';
import { progressOf, type LevelProgress } from '@games/snake/level/rules/progress';
import { solutionOf } from '@games/snake/level/solution';
import { starsEarned } from '@games/snake/level/stars';
import { Dice } from './player/dice';
import { Judgement } from './player/judgement';
import { PATIENCE_MS } from './player/late-player';
import { FORESIGHT, Plan, type Mind } from './player/plan';
import { realRivalKeys } from './player/rivals';
import { TURN_EFFORT } from './player/routes';

const TRIES = 40;
/** Of the tries, so many start afresh. The rest each change the best so far a little. */
const FRESH_TRIES = 16;
const CHANGED_SHARE = 0.25;
const MAX_AVERSION = 24;
const SEED = 1;
const TO_COLLECT: Partial<Record<StarGoal['kind'], FoodKind[]>> = {
  coins: ['bonus'],
  score: ['bonus', 'food'],
};

export interface RatedRun {
  readonly solution: Solution;
  readonly progress: LevelProgress;
  /** As from `starsEarned`. */
  readonly stars: readonly boolean[];
}

function play(settings: LevelSettings, mind: Mind): RatedRun {
  let state = levelGame.start(settings, SEED);
  const [plan, writer] = [new Plan(mind, state), new LogWriter()];
  let ticks = 0;
  for (; !state.outcome && state.elapsedMs < PATIENCE_MS; ticks++) {
    plan.extend(ticks, ticks + FORESIGHT);
    const next = plan.stateAt(ticks + 1);
    if (!next) break;
    writer.add(plan.inputsAt(ticks).map((input) => ({ tick: ticks, input })));
    state = next;
  }
  const progress = progressOf(state);
  return {
    solution: solutionOf(settings.level, { seed: SEED, ticks, log: writer.log }),
    progress,
    stars: starsEarned(settings.level, state.outcome, progress),
  };
}

/** Stars come first, and then a short run with few turns. */
function isBetter(a: RatedRun, b: RatedRun): boolean {
  const starsOf = ({ stars }: RatedRun): number => stars.filter(Boolean).length;
  const effortOf = ({ solution, progress }: RatedRun): number =>
    solution.ticks + TURN_EFFORT * progress.turns;
  return (starsOf(a) - starsOf(b) || effortOf(b) - effortOf(a)) > 0;
}

/** The same level always gives the same run. */
export function bestRunOf(level: Level): RatedRun {
  const settings = settingsOfLevel(level);
  const judgement = new Judgement(levelGame.rulesFor(settings));
  const [dice, rivalKeys] = [new Dice(SEED), realRivalKeys(settings)];
  const collects = level.starGoals.flatMap(({ kind }) => TO_COLLECT[kind] ?? []);
  const attempt = (aversions: number[]): RatedRun & { aversions: number[] } => ({
    ...play(settings, { judgement, taste: { collects, aversions }, rivalKeys }),
    aversions,
  });
  const cells = range(settings.width * settings.height);
  return range(TRIES).reduce(
    (best, index) => {
      const share = index < FRESH_TRIES ? 1 : CHANGED_SHARE;
      const run = attempt(
        cells.map((cell) =>
          dice.between(0, 1) < share ? dice.between(0, MAX_AVERSION) : itemAt(best.aversions, cell),
        ),
      );
      return isBetter(run, best) ? run : best;
    },
    attempt(cells.map(() => 0)),
  );
}
