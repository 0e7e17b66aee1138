/** Builds positions for Glide's tests, and plays them on. */
import { DIRECTIONS, UNIT, type Direction } from '@engine/geometry';
import { distance } from '../body';
import { glide } from '../glide';
import { SNAKE_WIDTH } from '../model';
import type { GlideEvent, GlideInput, GlideState, Snake, SnakeView, Speed } from '../model';

/** A snake from its spine, head first, like `'100,50 100,140'`. */
export function snake(points: string): Snake {
  const spine = points.split(' ').map((point) => {
    const [x, y] = point.split(',').map(Number);
    return { x: x!, y: y! };
  });
  const [head, neck] = [spine[0]!, spine[1]!];
  const direction = DIRECTIONS.find(
    (way) =>
      UNIT[way].x === Math.sign(head.x - neck.x) && UNIT[way].y === Math.sign(head.y - neck.y),
  )!;
  return { spine, direction, crash: null, turns: [], toGrow: 0, score: 0 };
}

export function spineOf({ snakes }: GlideState, player = 0): string {
  return snakes[player]!.spine.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** From nose to tail. */
export function lengthOf({ spine }: SnakeView): number {
  return spine.slice(1).reduce((sum, to, index) => sum + distance(spine[index]!, to), SNAKE_WIDTH);
}

/** A position with the apple out of the way, in the bottom right. */
export function position(speed: Speed, ...spines: string[]): GlideState {
  const start = glide.start({ speed, players: 1 }, 1);
  return { ...start, snakes: spines.map(snake), apple: { x: 495, y: 350 } };
}

export function turn(direction: Direction, player = 0): GlideInput {
  return { type: 'turn', player, direction };
}

/** Plays some ticks, or to the end of the game. The inputs arrive before the first. */
export function play(start: GlideState, ticks: number, ...inputs: GlideInput[]) {
  let state = start;
  const events: GlideEvent[] = [];
  for (let tick = 0; tick < ticks && !glide.status(state).outcome; tick++) {
    const next = glide.step(state, tick === 0 ? inputs : []);
    state = next.state;
    events.push(...next.events);
  }
  return { state, events, ...glide.status(state) };
}
