/** Poses a snake at a moment between two ticks. */
import { itemAt } from '@engine/lists';
import { headingOf } from '@games/snake/core/snake';
import { lerp, lerpAngle, shareOf } from '../../../snake-art/painters/easing';
import { CLOCK_GAP_MS, faceFor } from '../../../snake-art/painters/expression';
import {
  ahead,
  angleOf,
  type Face,
  type Figure,
  type Head,
} from '../../../snake-art/painters/figure';
import type { Pose } from '../../../snake-art/painters/pen';
import { END_CELLS } from './messages';
import { middleOf, neckBend, poseIn, runsAlong } from './spine';
import { LUMP_PACE, tipOf, type Crawl, type Story } from './story';
import { jointBetween, type Joint } from './trail';

/** The share of a step in which the head finishes turning. */
const TURNED_BY = 0.7;
/** Each end is painted this much longer, so that no gap opens if the table is drawn a moment late. */
const SPARE = 1.5;

export interface GridFigure extends Figure {
  /** Where the body passes into a portal or out of one. */
  readonly hoops: readonly Pose[];
}

/** How much of the last step has been taken. */
export function progressOf({ steppedAt, stepMs }: Story, now: number): number {
  return stepMs ? shareOf(now, steppedAt, steppedAt + stepMs) : 1;
}

/** Where on its trail a head is. It slides from 1 to 0. */
export function headPlaceOf(story: Story, { hasMoved }: Crawl, now: number): number {
  return hasMoved ? 1 - progressOf(story, now) : 0;
}

/** The head that arrives, and then one that is still leaving by an edge or a portal. */
function headsOf(
  { snake, trail, turnedFrom }: Crawl,
  joint: Joint,
  place: number,
  progress: number,
): Head[] {
  const heading = angleOf(headingOf(snake));
  const angle = lerpAngle(angleOf(turnedFrom), heading, shareOf(progress, 0, TURNED_BY));
  const [front, neck] = [itemAt(trail, 0), itemAt(trail, 1)];
  const behindFront = (distance: number): Pose =>
    ahead({ ...middleOf(front), angle: heading }, -distance);
  const leaving =
    place > 0.5
      ? poseIn(neck, place - 1, neckBend(place))
      : ahead({ ...middleOf(neck), angle: heading }, 1 - place);
  const head = (pose: Pose, size = 1): Head => ({ ...pose, angle, size });
  if (place === 0) return [head(behindFront(0))];
  if (joint === 'plain') return [head(leaving)];
  if (joint === 'edge') return [head(behindFront(place)), head(leaving)];
  return [head(behindFront(place / 2), 1 - place * place), head(leaving, place)];
}

function faceOf(story: Story, { snake, hitAt }: Crawl, head: Pose, now: number): Face {
  const { picture, meals, stepMs } = story;
  const arriving = meals.filter((meal) => now < meal.eatenAt + meal.stepMs).map(({ food }) => food);
  const wanted = [...picture.view.foods, ...arriving].filter(({ kind }) => kind !== 'poison');
  const isLively = picture.phase === 'running' && stepMs > 0 && now < Infinity;
  const gameMs = picture.view.elapsedMs + progressOf(story, now) * stepMs;
  return faceFor({
    head,
    foods: wanted.map(({ at }) => middleOf(at)),
    clockMs: isLively ? gameMs + snake.owner * CLOCK_GAP_MS : null,
    sinceHitMs: hitAt === undefined ? undefined : now - hitAt,
    hasCrashed: !!snake.crash,
    isWaiting: picture.phase === 'ready',
  });
}

function hoopsOf({ trail }: Crawl, joints: readonly Joint[], tip: number): Pose[] {
  return joints.flatMap((joint, index) =>
    joint === 'portal' && index + 0.5 < tip
      ? [poseIn(itemAt(trail, index), 0.5), poseIn(itemAt(trail, index + 1), -0.5)]
      : [],
  );
}

/** At a `now` of infinity the snake is at rest, which is how it looks without smooth motion. */
export function figureOf(story: Story, crawl: Crawl, now: number): GridFigure {
  const { snake, trail, tipFrom, swallowed } = crawl;
  const { board } = story.picture.view;
  const progress = progressOf(story, now);
  const place = headPlaceOf(story, crawl, now);
  const tip = lerp(tipFrom, tipOf(snake), progress);
  const joints = trail.slice(1).map((back, at) => jointBetween(itemAt(trail, at), back, board));
  const heads = headsOf(crawl, itemAt(joints, 0), place, progress);
  return {
    runs: runsAlong(trail, joints, [place, tip]),
    length: tip - place,
    lumps: now < Infinity ? swallowed.map((steps) => (steps - place) * LUMP_PACE) : [],
    underlaid: [END_CELLS.head + SPARE - place, snake.length - 1 - END_CELLS.tail - SPARE - place],
    heads,
    face: faceOf(story, crawl, itemAt(heads, 0), now),
    hoops: hoopsOf(crawl, joints, tip),
  };
}
