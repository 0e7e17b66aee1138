/** What the layer remembers from one frame to the next: each snake's last step, and recent meals. */
import { OPPOSITE, samePoint, type Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { headingOf } from '@games/snake/core/snake';
import type { Food, SnakeSight, SnakeView } from '@games/snake/core/state';
import { DAZE_MS, SQUASH_MS } from '../../../snake-art/painters/expression';
import { CRUMBS_MS } from '../../../snake-art/painters/paint-crumbs';
import { LUMP } from '../../../snake-art/painters/ribbon';
import type { SnakePicture } from './messages';
import { curledTrail, linkBehind, traceBody, type Link } from './trail';

/** Places on a trail count cells, from 0 at the middle of the head's. */
export interface Crawl {
  readonly snake: SnakeSight;
  /** The body, and then the cells that the tail is leaving. */
  readonly trail: readonly Link[];
  readonly hasMoved: boolean;
  readonly turnedFrom: Direction;
  /** Where the tip of the tail is as the step begins. */
  readonly tipFrom: number;
  /** For each meal inside it, the steps since it was eaten. */
  readonly swallowed: readonly number[];
  /** When it ran into what it stands against, if that was seen. */
  readonly hitAt?: number;
}

export interface Meal {
  readonly food: Food;
  readonly eatenAt: number;
  /** How long the head takes to reach it. */
  readonly stepMs: number;
}

export interface Story {
  readonly picture: SnakePicture;
  readonly steppedAt: number;
  /** 0 for a picture that is not slid to. */
  readonly stepMs: number;
  readonly crawls: readonly Crawl[];
  readonly meals: readonly Meal[];
}

/** Cells that a lump moves down the body in one step. */
export const LUMP_PACE = 0.8;
/** More than this is too much to paint on every frame, and fits only where the cells are small. */
const MOST_SLIDING_CELLS = 600;

/** Where the tip of a tail rests. A lone head has a stub, so that it looks like a snake. */
export function tipOf({ length }: SnakeSight): number {
  return Math.max(1.3, length - 0.6);
}

/** Makes a trail reach a place, and no further. */
function reaching(trail: readonly Link[], place: number): Link[] {
  const links = trail.slice(0, Math.round(place) + 1);
  while (links.length <= Math.round(place)) links.push(linkBehind(itemAt(links, -1)));
  return links;
}

function standing({ board }: SnakeView, snake: SnakeSight, before?: Crawl): Crawl {
  const body = traceBody(board, snake, before?.trail ?? []);
  const [heading, tipFrom] = [headingOf(snake), tipOf(snake)];
  const trail = snake.length === 1 ? curledTrail(snake.head, heading) : reaching(body, tipFrom);
  return { snake, trail, hasMoved: false, turnedFrom: heading, tipFrom, swallowed: [] };
}

function moving(view: SnakeView, snake: SnakeSight, before: Crawl, hasEaten: boolean): Crawl {
  const body = traceBody(view.board, snake, before.trail);
  // A neck that is not where the head was belongs to a snake that was laid out anew.
  if (body[1] && !samePoint(body[1], before.snake.head)) return standing(view, snake);
  const [heading, turnedFrom] = [headingOf(snake), headingOf(before.snake)];
  const left = before.trail.with(0, { ...itemAt(before.trail, 0), exited: heading });
  // A lone head can turn right round, and its stub then swings behind it.
  const vacated = heading === OPPOSITE[turnedFrom] ? [] : left.slice(body.length - 1);
  const tipFrom = tipOf(before.snake) + 1;
  const goneBy = Math.min(snake.length + LUMP.reach, LUMP.goneBy) / LUMP_PACE + 1;
  const older = before.swallowed.map((steps) => steps + 1).filter((steps) => steps < goneBy);
  const trail = reaching([...body, ...vacated], Math.max(tipFrom, tipOf(snake)));
  const swallowed = hasEaten ? [0, ...older] : older;
  return { snake, trail, hasMoved: true, turnedFrom, tipFrom, swallowed };
}

function blocked(snake: SnakeSight, before: Crawl, now: number): Crawl {
  const isNewHit = snake.crash !== before.snake.crash || (snake.stopped && !before.snake.stopped);
  const [turnedFrom, hitAt] = [headingOf(before.snake), isNewHit ? now : before.hitAt];
  return { ...before, snake, hasMoved: false, turnedFrom, tipFrom: tipOf(snake), hitAt };
}

function nextCrawl(story: Story, view: SnakeView, index: number, now: number): Crawl {
  const [snake, before] = [itemAt(view.snakes, index), story.crawls[index]];
  // A snake is put in its place to rest, and has not crawled there.
  if (!before || snake.resting) return standing(view, snake, before);
  if (!samePoint(snake.head, before.snake.head))
    return moving(view, snake, before, snake.score > before.snake.score);
  return snake.length === before.snake.length ? blocked(snake, before, now) : standing(view, snake);
}

/** The foods that a snake now lies on. After a flip it is the tail that does. */
function eatenBetween(before: SnakeView, { snakes }: SnakeView): Food[] {
  return snakes.flatMap(({ head, tail, score }, index): Food[] => {
    const under = before.foods.filter(({ at }) => samePoint(head, at) || samePoint(tail, at));
    // Points for no food that lay there were for one that came to the mouth.
    const hasScored = score > (before.snakes[index]?.score ?? score);
    return hasScored && under.length === 0 ? [{ kind: 'food', at: head }] : under;
  });
}

function endOf({ eatenAt, stepMs }: Meal): number {
  return eatenAt + stepMs + CRUMBS_MS;
}

function isSameMoment(a: SnakePicture, b: SnakePicture): boolean {
  // Nothing has happened at the start, and each start may be another game's.
  return a.tick === b.tick && a.tick > 0;
}

/** The story once another picture has come. Only the very next tick is a step: any other is a jump. */
export function continued(story: Story | null, picture: SnakePicture, now: number): Story {
  const { view, tick, interval, phase } = picture;
  if (story && isSameMoment(story.picture, picture)) return { ...story, picture };
  // The tick that ends a game has no interval of its own.
  const tickMs = interval ?? (phase === 'over' ? story?.picture.interval : null);
  if (!story || !tickMs || tick !== story.picture.tick + 1) {
    const crawls = view.snakes.map((snake, index) => standing(view, snake, story?.crawls[index]));
    return { picture, steppedAt: now, stepMs: 0, crawls, meals: [] };
  }
  const cells = view.snakes.reduce((sum, { length }) => sum + length, 0);
  const stepMs = cells > MOST_SLIDING_CELLS ? 0 : tickMs;
  const crawls = view.snakes.map((_, index) => nextCrawl(story, view, index, now));
  const meals = [
    ...story.meals.filter((meal) => endOf(meal) > now),
    ...eatenBetween(story.picture.view, view).map((food) => ({
      food,
      eatenAt: now,
      stepMs: tickMs,
    })),
  ];
  return { picture, steppedAt: now, stepMs, crawls, meals };
}

/** The time from which nothing moves any more. */
export function restsAt({ steppedAt, stepMs, crawls, meals }: Story): number {
  const ends = crawls.flatMap(({ snake, hasMoved, turnedFrom, hitAt = -Infinity }) => [
    hasMoved || turnedFrom !== headingOf(snake) ? steppedAt + stepMs : steppedAt,
    hitAt + (snake.crash ? DAZE_MS : SQUASH_MS),
  ]);
  return Math.max(...ends, ...meals.map(endOf));
}
