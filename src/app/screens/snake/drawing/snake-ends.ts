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
import { headingOf, segmentAt } from '@games/snake/body';
import type { SnakeSight } from '@games/snake/state';

const QUARTER_TURN = 90;
const FULL_TURN = 360;
/** The share of a step in which the head finishes turning. */
const TURNED_BY = 0.4;
const TAIL_SLIDE: PropertyIndexedKeyframes = { transform: ['translateX(-50%)', 'translateX(0)'] };

/** The art faces right. */
function degreesOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) - 1) * QUARTER_TURN;
}

/** The angle of `from` that is nearest to that of `to`, so that the head turns the short way. */
function degreesBefore(from: Direction, to: Direction): number {
  const degrees = degreesOf(from);
  return degrees + FULL_TURN * Math.round((degreesOf(to) - degrees) / FULL_TURN);
}

function pose({ x, y }: Point, degrees: number): string {
  return `translate(${x * 100}%, ${y * 100}%) rotate(${degrees}deg)`;
}

function headSlide(head: Point, before: Direction, heading: Direction): Keyframe[] {
  const behind = (cells: number): Point => moved(head, OPPOSITE[heading], cells);
  return [
    { transform: pose(behind(1), degreesBefore(before, heading)) },
    { transform: pose(behind(1 - TURNED_BY), degreesOf(heading)), offset: TURNED_BY },
    { transform: pose(head, degreesOf(heading)) },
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

    head.style.transform = pose(snake.head, degreesOf(headingOf(snake)));
    head.classList.toggle('crashed', !!snake.crash);
    tail.style.transform = pose(snake.tail, degreesOf(segmentAt(board, snake.tail).entered));
    tail.toggleAttribute('hidden', snake.length === 1);
    this.slides = before && slideMs ? this.slide(before, snake, slideMs) : [];
  }

  private slide(before: SnakeSight, snake: SnakeSight, duration: number): Animation[] {
    const { head, tip } = this.elements;
    const slides: Animation[] = [];
    if (!samePoint(before.head, snake.head)) {
      slides.push(
        head.animate(headSlide(snake.head, headingOf(before), headingOf(snake)), duration),
      );
    }
    if (snake.length > 1 && !samePoint(before.tail, snake.tail)) {
      slides.push(tip.animate(TAIL_SLIDE, duration));
    }
    return slides;
  }
}
