/** The goals and star goals as the editor offers them. */
import { mealsOnMap } from '@games/snake/level/model/contents';
import type { Level, LevelGoal, StarGoal } from '@games/snake/level/model/level';
import type { Choice } from '../../common/controls/choices';

interface Offer {
  readonly label: string;
  /** What it counts, if anything. */
  readonly counts?: string;
  /** The count that it starts with. */
  readonly usual: number;
}

export const GOAL_OFFERS: Readonly<Record<LevelGoal['kind'], Offer>> = {
  clear: { label: $localize`Eat it all`, usual: 0 },
  eat: { label: $localize`Eat some`, counts: $localize`Foods to eat`, usual: 10 },
  exit: { label: $localize`Reach the exit`, counts: $localize`Foods that open the exit`, usual: 0 },
  survive: { label: $localize`Stay alive`, counts: $localize`Seconds to last`, usual: 30 },
  outlast: { label: $localize`Outlast rivals`, usual: 0 },
};

export const STAR_OFFERS: Readonly<Record<StarGoal['kind'], Offer>> = {
  coins: { label: $localize`:things to collect|:Coins`, usual: 0 },
  seconds: { label: $localize`Time`, counts: $localize`:upper limit|:Most seconds`, usual: 30 },
  moves: { label: $localize`Moves`, counts: $localize`:upper limit|:Most moves`, usual: 50 },
  turns: {
    label: $localize`:changes of direction|:Turns`,
    counts: $localize`:upper limit|:Most turns`,
    usual: 10,
  },
  score: { label: $localize`Score`, counts: $localize`:lower limit|:Least points`, usual: 5 },
};

export function choicesOf<Kind extends string>(offers: Record<Kind, Offer>): Choice<Kind>[] {
  return (Object.keys(offers) as Kind[]).map((value) => ({ value, label: offers[value].label }));
}

/** A goal that needs more food than the map has turns random food on. */
export function withGoal(level: Level, goal: LevelGoal): Level {
  const lacksFood = ['eat', 'exit'].includes(goal.kind) && goal.count > mealsOnMap(level.rows);
  return { ...level, goal, randomFood: Math.max(level.randomFood, Number(lacksFood)) };
}

/** Sets the goal of one star, or takes it away. */
export function withStarGoal(level: Level, index: number, goal: StarGoal | null): Level {
  return { ...level, starGoals: level.starGoals.toSpliced(index, 1, ...(goal ? [goal] : [])) };
}
