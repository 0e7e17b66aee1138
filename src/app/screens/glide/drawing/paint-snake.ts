/** Paints one of Glide's snakes: a body with a tapering tail and markings, and a head with a face. */
import { light, shade, type Brush, type LineStyle } from '@app/stage/canvas/brush';
import { DIRECTIONS, type Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { headOf } from '@games/glide/body';
import { SNAKE_WIDTH, type SnakeView } from '@games/glide/model';
import { shortened } from './spine';

const TAPER_LENGTH = 26;
const TIP_WIDTH = 4.5;
/** A darker edge keeps apart two stretches of a body that touch. */
const EDGE = 0.9;
const EDGE_SHADE = 0.4;
/** Spots for one player and dashes for the other, so that colour is not the only difference. */
const MARKINGS: readonly LineStyle[] = [
  { width: 3.6, colour: light(0.5), dashes: [0, 8] },
  { width: 2.4, colour: shade(0.35), dashes: [6, 6] },
];
const TONGUE = { everyTicks: 110, outTicks: 18 };
const PUPIL = '#14181f';

export interface SnakeLook {
  readonly player: number;
  readonly tick: number;
}

export function paintSnake(brush: Brush, snake: SnakeView, { player, tick }: SnakeLook): void {
  const colour = brush.colour(`player-${player}`);
  const trunk = shortened(snake.spine, TAPER_LENGTH);
  const tail = range(TAPER_LENGTH).map((fromTip) => ({
    centre: itemAt(shortened(snake.spine, fromTip), -1),
    width: TIP_WIDTH + ((SNAKE_WIDTH - TIP_WIDTH) * fromTip) / TAPER_LENGTH,
  }));
  const coat = (inset: number, fill: string): void => {
    brush.line(trunk, { width: SNAKE_WIDTH - 2 * inset, colour: fill });
    for (const { centre, width } of tail) brush.disc(centre, width / 2 - inset, fill);
  };
  coat(0, brush.darkened(colour, EDGE_SHADE));
  coat(EDGE, colour);
  brush.line(shortened(snake.spine, TAPER_LENGTH / 2), itemAt(MARKINGS, player));

  brush.at(headOf(snake), () => {
    brush.context.rotate((DIRECTIONS.indexOf(snake.direction) * Math.PI) / 2);
    const flicks = !snake.crash && !brush.isStill && tick % TONGUE.everyTicks < TONGUE.outTicks;
    if (flicks) paintTongue(brush);
    paintHead(brush, colour);
    for (const x of [-3.1, 3.1]) (snake.crash ? paintShutEye : paintOpenEye)(brush, { x, y: -0.4 });
  });
}

// The head and its parts are painted facing up, around the origin.

function paintHead(brush: Brush, colour: string): void {
  const skull = (inset: number, fill: string): void => {
    brush.disc({ x: 0, y: 1.6 }, 6.3 - inset, fill);
    brush.disc({ x: 0, y: -1.4 }, 4.6 - inset, fill);
  };
  skull(0, brush.darkened(colour, EDGE_SHADE));
  skull(EDGE, colour);
}

function paintTongue(brush: Brush): void {
  const style = { width: 1, colour: brush.colour('board-food') };
  for (const x of [-1.6, 1.6])
    brush.line(
      [
        { x: 0, y: -5 },
        { x: 0, y: -9 },
        { x, y: -11 },
      ],
      style,
    );
}

function paintOpenEye(brush: Brush, { x, y }: Point): void {
  brush.disc({ x, y }, 2.3, 'white');
  brush.disc({ x, y: y - 0.7 }, 1.3, PUPIL);
}

function paintShutEye(brush: Brush, { x, y }: Point): void {
  brush.disc({ x, y }, 2.3, 'white');
  for (const lean of [-1.2, 1.2]) {
    brush.line(
      [
        { x: x - lean, y: y - 1.2 },
        { x: x + lean, y: y + 1.2 },
      ],
      { width: 0.8, colour: PUPIL },
    );
  }
}
