/**
 * Moves one snake's head and tail, which are lasting elements over the table. Each is put on its
 * cell, and its art slides in from the side where it entered. So turns, wrapping edges and portals
 * need no special case, and every step plays one of a few fixed animations.
 */
import { Motion } from '@app/stage/effects/motion';
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { segmentAt } from '@games/snake/core/cell';
import { headingOf } from '@games/snake/core/snake';
import type { SnakeSight } from '@games/snake/core/state';

const QUARTER_TURN = 90;
/** The share of a step in which the head finishes turning. */
const TURNED_BY = 0.4;
/**
 * A slide moves for one step and holds still for the rest of these. The next tick so replaces it
 * long before it ends: near an ending, the browser wakes the main thread for every frame.
 */
const STEPS_HELD = 4;

/** The art at a share of the step, as far behind its cell as is left to go. */
function poseAt(share: number, degrees = 0): Keyframe {
  const transform = `translateX(${(share - 1) * 100}%) rotate(${degrees}deg)`;
  return { transform, offset: share / STEPS_HELD };
}

/** By the clockwise quarter turns that the step makes. */
const SLIDES: readonly Keyframe[][] = [0, -1, 2, 1].map((quartersBack) => [
  poseAt(0, quartersBack * QUARTER_TURN),
  poseAt(TURNED_BY),
  poseAt(1),
  { ...poseAt(1), offset: 1 },
]);

function quartersBetween(from: Direction, to: Direction): number {
  const { length } = DIRECTIONS;
  return (DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + length) % length;
}

/** The art faces right. */
function transformOf({ x, y }: Point, facing: Direction): string {
  const degrees = quartersBetween('right', facing) * QUARTER_TURN;
  return `translate(${x * 100}%, ${y * 100}%) rotate(${degrees}deg)`;
}

/** Without a time, the art stands on its cell. */
function slide(motion: Motion, quarters: number, slideMs: number | null): void {
  if (slideMs) motion.play(itemAt(SLIDES, quarters), STEPS_HELD * slideMs);
  else motion.stop();
}

/** Each end sits on its cell, and the face and the tip slide inside them. */
export interface EndElements {
  readonly head: HTMLElement;
  readonly face: HTMLElement;
  readonly tail: HTMLElement;
  readonly tip: HTMLElement;
}

export class SnakeEnds {
  private readonly faceMotion: Motion;
  private readonly tipMotion: Motion;
  private shown: SnakeSight | null = null;

  constructor(private readonly elements: EndElements) {
    this.faceMotion = new Motion(elements.face);
    this.tipMotion = new Motion(elements.tip);
  }

  /** Shows the snake where it is. With `slideMs`, it gets there from one cell back in that time. */
  show(snake: SnakeSight, board: Grid, slideMs: number | null): void {
    const before = this.shown ?? snake;
    this.shown = snake;
    this.place(snake, board);

    const quarters = quartersBetween(headingOf(before), headingOf(snake));
    const isTailStill = snake.length === 1 || samePoint(before.tail, snake.tail);
    slide(this.faceMotion, quarters, samePoint(before.head, snake.head) ? null : slideMs);
    slide(this.tipMotion, 0, isTailStill ? null : slideMs);
  }

  private place(snake: SnakeSight, board: Grid): void {
    const { head, tail } = this.elements;
    head.style.transform = transformOf(snake.head, headingOf(snake));
    head.classList.toggle('crashed', !!snake.crash);
    tail.style.transform = transformOf(snake.tail, segmentAt(board, snake.tail).entered);
    tail.hidden = snake.length === 1;
  }
}
