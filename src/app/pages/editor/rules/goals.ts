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
  clear: { label: 'Eat it all', usual: 0 },
  eat: { label: 'Eat some', counts: 'Foods to eat', usual: 10 },
  exit: { label: 'Reach the exit', counts: 'Foods that open the exit', usual: 0 },
  survive: { label: 'Stay alive', counts: 'Seconds to last', usual: 30 },
  outlast: { label: 'Outlast rivals', usual: 0 },
};

export const STAR_OFFERS: Readonly<Record<StarGoal['kind'], Offer>> = {
  coins: { label: 'Coins', usual: 0 },
  seconds: { label: 'Time', counts: 'Most seconds', usual: 30 },
  moves: { label: 'Moves', counts: 'Most moves', usual: 50 },
  turns: { label: 'Turns', counts: 'Most turns', usual: 10 },
  score: { label: 'Score', counts: 'Least points', usual: 5 },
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
