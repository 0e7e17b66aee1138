/** The autopilot: it plans a route after each meal, and steers the snake along it. */
import type { Pilot } from '@engine/game';
import { DIRECTIONS, samePoint, type Direction, type Point } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import { foodAt } from '../foods';
import type { SnakeSettings } from '../settings';
import type { SnakeTypes, SnakeView, Turn } from '../state';
import { neighbour } from '../terrain';
import { pointOf } from './cell-table';
import { laneCellOf, layLanes, type Lanes } from './lanes';
import { Planner } from './planner';
import { steer, traceBody } from './sight';

const PLAYER = 0;

/** Plays one game from its start, on settings that `whyNoAutopilot` has nothing against. */
export class Autopilot implements Pilot<SnakeTypes> {
  private readonly lanes: Lanes;
  private readonly planner: Planner;
  /** The cells still to go to. The next one is last. */
  private ahead: Point[] = [];

  constructor(private readonly settings: SnakeSettings) {
    this.lanes = layLanes(settings);
    this.planner = new Planner(this.lanes, settings.crash);
  }

  decide(view: SnakeView): Turn[] {
    if (this.ahead.length === 0) this.ahead = this.routeToFood(view).reverse();
    const snake = itemAt(view.snakes, PLAYER);
    const next = this.ahead.pop();
    const direction = next && this.wayTo(snake.head, next);
    if (!direction) throw new Error('The snake has left the route of the autopilot');
    return steer(PLAYER, snake, direction);
  }

  plan(): Point[] {
    return this.ahead.toReversed();
  }

  private wayTo(from: Point, to: Point): Direction | undefined {
    return DIRECTIONS.find((way) => samePoint(neighbour(this.settings, from, way), to));
  }

  private routeToFood(view: SnakeView): Point[] {
    const { lanes, settings } = this;
    const snake = itemAt(view.snakes, PLAYER);
    // The move that fills the board need not keep to the lanes.
    const food = itemAt(view.foods, 0).at;
    const isLastCell = snake.length === settings.width * settings.height - 1;
    if (isLastCell && this.wayTo(snake.head, food)) return [food];

    const body = traceBody(settings, view.board, snake);
    const [, ...route] = this.planner.plan(
      body.map((point) => laneCellOf(lanes, point)),
      view.foods.map(({ at }) => laneCellOf(lanes, at)),
    );
    return route.map((cell, index) => {
      const point = pointOf(settings, cell);
      if (!lanes.twins || !samePoint(point, lanes.twins.corner)) return point;
      // Of the twins, the last move takes the one with food, and any other move the one without.
      const { centre, corner } = lanes.twins;
      const isMeal = index === route.length - 1;
      return isMeal === (foodAt(view, corner) !== undefined) ? corner : centre;
    });
  }
}
