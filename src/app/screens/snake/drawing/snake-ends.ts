/**
 * Moves one snake's head and tail, which are lasting elements over the table. Each slides into its
 * cell from the side where it entered, so turns, wrapping edges and portals need no special case.
 */
import {
  DIRECTIONS,
  moved,
  OPPOSITE,
  samePoint,
  type Direction,
  type Point,
} from '@engine/geometry';
import type { Grid } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { headingOf, segmentAt } from '@games/snake/body';
import type { SnakeSight } from '@games/snake/state';

const QUARTER_TURN = 90;
const FULL_TURN = 360;
/** The share of a step in which the head finishes turning. */
const TURNED_BY = 0.4;

/** A transform, and the share of a step at which it is reached. */
interface Pose extends Keyframe {
  readonly transform: string;
  readonly offset: number;
}

const TAIL_SLIDE: readonly Pose[] = [
  { transform: 'translateX(-50%)', offset: 0 },
  { transform: 'translateX(0)', offset: 1 },
];

/**
 * Slides in the given time and then holds still for as long again. The next tick so replaces the
 * animation before it ends, and an ending would cost the main thread a frame of its own.
 */
function slideAndHold(element: Element, keyframes: readonly Pose[], slideMs: number): Animation {
  const slide = keyframes.map(({ transform, offset }) => ({ transform, offset: offset / 2 }));
  return element.animate([...slide, itemAt(keyframes, -1)], 2 * slideMs);
}

/** The art faces right. */
function degreesOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) - 1) * QUARTER_TURN;
}

/** The angle of `from` that is nearest to that of `to`, so that the head turns the short way. */
function degreesBefore(from: Direction, to: Direction): number {
  const degrees = degreesOf(from);
  return degrees + FULL_TURN * Math.round((degreesOf(to) - degrees) / FULL_TURN);
}

function transformOf({ x, y }: Point, degrees: number): string {
  return `translate(${x * 100}%, ${y * 100}%) rotate(${degrees}deg)`;
}

function headSlide(head: Point, before: Direction, heading: Direction): Pose[] {
  const behind = (cells: number): Point => moved(head, OPPOSITE[heading], cells);
  return [
    { transform: transformOf(behind(1), degreesBefore(before, heading)), offset: 0 },
    { transform: transformOf(behind(1 - TURNED_BY), degreesOf(heading)), offset: TURNED_BY },
    { transform: transformOf(head, degreesOf(heading)), offset: 1 },
  ];
}

export interface EndElements {
  readonly head: HTMLElement;
  /** Sits on the tail's cell and clips the tip, which slides inside it. */
  readonly tail: HTMLElement;
  readonly tip: HTMLElement;
}

export class SnakeEnds {
  private shown: SnakeSight | null = null;
  private slides: Animation[] = [];

  constructor(private readonly elements: EndElements) {}

  /** Shows the snake where it is. With `slideMs`, it gets there from one cell back in that time. */
  show(snake: SnakeSight, board: Grid, slideMs: number | null): void {
    const { head, tail } = this.elements;
    const before = this.shown;
    this.shown = snake;
    for (const slide of this.slides) slide.cancel();

    head.style.transform = transformOf(snake.head, degreesOf(headingOf(snake)));
    head.classList.toggle('crashed', !!snake.crash);
    tail.style.transform = transformOf(snake.tail, degreesOf(segmentAt(board, snake.tail).entered));
    tail.toggleAttribute('hidden', snake.length === 1);
    this.slides = before && slideMs ? this.slide(before, snake, slideMs) : [];
  }

  private slide(before: SnakeSight, snake: SnakeSight, duration: number): Animation[] {
    const { head, tip } = this.elements;
    const slides: Animation[] = [];
    if (!samePoint(before.head, snake.head)) {
      slides.push(
        slideAndHold(head, headSlide(snake.head, headingOf(before), headingOf(snake)), duration),
      );
    }
    if (snake.length > 1 && !samePoint(before.tail, snake.tail)) {
      slides.push(slideAndHold(tip, TAIL_SLIDE, duration));
    }
    return slides;
  }
}
