/** The autopilot: it plans a route after each meal, and steers the snake along it. */
import type { Pilot } from '@engine/game';
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { pointOf } from '../core/cell-table';
import { foodAt } from '../core/foods';
import { inputsToGo, traceBody } from '../core/forecast';
import type { Rules } from '../core/rules';
import type { Opening } from '../core/settings';
import type { SnakeTypes, SnakeView, Turn } from '../core/state';
import { laneCellOf, layLanes, type Lanes } from './lanes';
import { Planner } from './planner';

const PLAYER = 0;

/** Plays one game from its start, under settings that `whyNoAutopilot` does not refuse. */
export class Autopilot implements Pilot<SnakeTypes> {
  private readonly lanes: Lanes;
  private readonly planner: Planner;
  /** The cells still to go to. The next one is last. */
  private ahead: Point[] = [];

  constructor(rules: Rules, opening: Opening | null) {
    this.lanes = layLanes(rules.terrain, opening);
    this.planner = new Planner(this.lanes, rules);
  }

  decide(view: SnakeView): Turn[] {
    if (this.ahead.length === 0) this.ahead = this.routeToFood(view).reverse();
    const snake = itemAt(view.snakes, PLAYER);
    const next = this.ahead.pop();
    const direction = next && this.wayTo(snake.head, next);
    if (!direction) throw new Error('offRoute');
    return inputsToGo(snake, direction);
  }

  plan(): Point[] {
    return this.ahead.toReversed();
  }

  private wayTo(from: Point, to: Point): Direction | undefined {
    return DIRECTIONS.find((way) => samePoint(this.lanes.terrain.neighbour(from, way), to));
  }

  private routeToFood(view: SnakeView): Point[] {
    const { lanes } = this;
    const { terrain } = lanes;
    const snake = itemAt(view.snakes, PLAYER);
    // The move that fills the board need not keep to the lanes.
    const food = itemAt(view.foods, 0).at;
    const isLastCell = snake.length === terrain.width * terrain.height - 1;
    if (isLastCell && this.wayTo(snake.head, food)) return [food];

    const body = traceBody(terrain, view.board, snake);
    const [, ...route] = this.planner.plan(
      body.map((point) => laneCellOf(lanes, point)),
      view.foods.map(({ at }) => laneCellOf(lanes, at)),
    );
    return route.map((cell, index) => {
      const point = pointOf(terrain, cell);
      if (!lanes.twins || !samePoint(point, lanes.twins.corner)) return point;
      // The lanes count the twins as one cell. Enter the one with food only to end the route there.
      const { centre, corner } = lanes.twins;
      const isMeal = index === route.length - 1;
      return isMeal === (foodAt(view, corner) !== undefined) ? corner : centre;
    });
  }
}
