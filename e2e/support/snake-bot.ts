/** The script that steers a lone snake to food. It runs inside the page: see `driver.ts`. */
import type { Direction, Point } from '../../src/engine/geometry';
import type { Driver } from './driver';

export interface Way extends Point {
  direction: Direction;
  opposite: Direction;
  key: string;
}

export interface BotOptions {
  /** The snake's heading at the start, if it has one. */
  facing?: Direction;
  /** The `code` of a key to press on the tick that reaches the score. */
  thenPress?: string;
  /** A selector for something to click on that tick. */
  thenClick?: string;
}

export async function steerToFood(
  driver: Driver,
  task: BotOptions & { score: number; ways: Way[] },
) {
  const head = () => driver.find('head')[0]!;
  const foods = () => ['bonus', 'food'].flatMap(driver.find);
  const distance = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const includes = (cells: Point[], cell: Point) => cells.some((at) => distance(at, cell) === 0);
  const ahead = ({ x, y }: Point, way: Way, by = 1) => ({ x: x + way.x * by, y: y + way.y * by });

  /** The open way that leads nearest to food. Of two, it takes the one with more room ahead. */
  function bestWay(heading?: Direction) {
    const [from, targets] = [head(), foods()];
    const open = [...targets, ...driver.find('empty')];
    const cost = (way: Way) =>
      distance(ahead(from, way), targets[0]!) +
      (includes(open, ahead(from, way, 2)) ? 0 : 0.5) -
      (way.direction === heading ? 0.25 : 0);
    return task.ways
      .filter((way) => way.opposite !== heading && includes(open, ahead(from, way)))
      .sort((a, b) => cost(a) - cost(b))[0];
  }

  /** The score's label changes a moment after the board, so a meal is not over until it has. */
  async function finishMove() {
    const [score, targets] = [driver.score(), foods()];
    await driver.nextTick();
    if (includes(targets, head())) await driver.until(() => driver.score() > score);
  }

  await driver.until(() => driver.phase() !== 'paused' && foods().length > 0);
  let heading = task.facing;
  while (driver.score() < task.score) {
    const way = bestWay(heading);
    if (way && (way.direction !== heading || driver.tick() === 0)) driver.press(way.key);
    heading = way?.direction;
    await finishMove();
  }
  if (task.thenPress) driver.press(task.thenPress);
  if (task.thenClick) document.querySelector<HTMLElement>(task.thenClick)!.click();
}
