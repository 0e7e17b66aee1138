/** The counts that a level shows as it is played, each against its target or its limit. */
import type { Level, StarGoal } from '@games/snake/level/model/level';
import type { LevelProgress } from '@games/snake/level/rules/progress';

export interface Figure {
  readonly kind: 'meals' | 'rivalMeals' | 'coins' | 'moves' | 'turns' | 'seconds';
  readonly now: number;
  readonly of: number;
}

/** Of two limits of one kind, the tighter is shown until it is passed. */
function limitFigure(kind: Figure['kind'], now: number, goals: readonly StarGoal[]): Figure[] {
  const limits = goals.filter((goal) => goal.kind === kind).map(({ count }) => count);
  const open = limits.filter((limit) => limit >= now);
  if (limits.length === 0) return [];
  return [{ kind, now, of: open.length > 0 ? Math.min(...open) : Math.max(...limits) }];
}

export function figuresOf({ goal, starGoals }: Level, progress: LevelProgress): Figure[] {
  const { meals, mealsNeeded, mealsLeft, coins, coinsOnMap } = progress;
  const [own = 0, ...rivals] = meals;
  const isRace = goal.kind === 'eat' && rivals.length > 0;
  const targets: Figure[] = [
    { kind: 'meals', now: isRace ? own : mealsNeeded - mealsLeft, of: mealsNeeded },
    { kind: 'rivalMeals', now: Math.max(0, ...rivals), of: isRace ? mealsNeeded : 0 },
    { kind: 'coins', now: coins, of: coinsOnMap },
  ];
  return [
    ...targets.filter(({ of }) => of > 0),
    ...limitFigure('moves', progress.moves, starGoals),
    ...limitFigure('turns', progress.turns, starGoals),
    ...limitFigure('seconds', Math.ceil(progress.elapsedMs / 1000), starGoals),
  ];
}
