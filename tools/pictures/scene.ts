/** The frame of every picture: a world's scenery by day, and its board in front. */
import type { World } from '@app/game/world';
import { at, line, svgOf } from '@app/stage/worlds/shapes';
import { box } from './figures';

const [WIDTH, HEIGHT, HORIZON] = [320, 200, 76];

function sceneryOf({ backdrop }: World): string {
  if (!backdrop) return '';
  const { day } = backdrop;
  return (
    `<linearGradient id='sky' x2='0' y2='1'><stop stop-color='${day.high}'/><stop offset='1' stop-color='${day.low}'/></linearGradient>` +
    box('url(#sky)', 0, 0, WIDTH, HORIZON, 0) +
    at(backdrop.sky(day, false), [0, 0, 0.4]) +
    at(backdrop.land(day), [0, HORIZON - 92, 0.4])
  );
}

function groundOf({ palette: { board }, ground }: World): string {
  const plain = box(board.ground, 0, 0, WIDTH, HEIGHT, 0);
  return ground ? plain + at(ground.shapes, [0, 0, 3.2], [256, 0, 3.2]) : plain;
}

/** The figures stand on a board of 320 by 124, whose cells are 32 wide. */
export function sceneOf(world: World, figures: string): string {
  const rim = line(world.palette.board.rim, 5, `M0 0H${WIDTH}`);
  const top = box(world.palette.board.ground, 0, 0, WIDTH, HORIZON, 0);
  const board = at(groundOf(world) + rim + figures, [0, HORIZON]);
  return `${svgOf(WIDTH, HEIGHT, top + sceneryOf(world) + board)}\n`;
}
