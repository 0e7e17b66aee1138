/** Paints a moment of Glide: the apple, the snakes, the place of a crash and the rising points. */
import { light, type Brush } from '@app/stage/canvas/brush';
import { moved, type Point } from '@engine/geometry';
import { range } from '@engine/lists';
import type { Snapshot } from '@engine/runtime/protocol';
import { APPLE_POINTS, APPLE_SIZE, BITE_TICKS } from '@games/glide/apples';
import { headOf } from '@games/glide/body';
import type { Bite, GlideTypes, SnakeView } from '@games/glide/model';
import { paintSnake } from './paint-snake';

const PULSE_TICKS = 90;
const POINTS_RISE = 26;
const BURST = { spikes: 9, inner: 8, outer: 17 };
const LEAF = '#5cb83c';

export function paintGlide(
  brush: Brush,
  { view, tick, phase }: Pick<Snapshot<GlideTypes>, 'view' | 'tick' | 'phase'>,
): void {
  const { apple, snakes, bites } = view;
  if (apple) brush.at(apple, () => paintApple(brush, tick));
  for (const { crash } of snakes) if (crash) paintBurst(brush, crash.at);
  snakes.forEach((snake, player) => paintSnake(brush, snake, { player, tick }));
  if (phase === 'ready' && snakes.length > 1)
    snakes.forEach((snake, player) => paintName(brush, snake, player));
  if (phase !== 'over') for (const bite of bites) paintPoints(brush, bite);
}

/** Its halo makes so small a thing easy to find. */
function paintApple(brush: Brush, tick: number): void {
  const colour = brush.colour('board-food');
  const pulse = brush.isStill ? 0 : Math.sin((2 * Math.PI * tick) / PULSE_TICKS);
  brush.glow({ x: 0, y: 0 }, 16 + 3 * pulse, colour);
  brush.line(
    [
      { x: 0, y: -3 },
      { x: -0.6, y: -6.6 },
    ],
    { width: 1.1, colour: brush.colour('board-brick') },
  );
  brush.line(
    [
      { x: 1.6, y: -5.9 },
      { x: 3.4, y: -6.7 },
    ],
    { width: 2.3, colour: LEAF },
  );
  for (const x of [-1, 1]) brush.disc({ x, y: 0.3 }, APPLE_SIZE / 2 - 0.3, colour);
  brush.disc({ x: -2.4, y: -1.6 }, 1.2, light(0.7));
}

function paintBurst(brush: Brush, { x, y }: Point): void {
  const star = (scale: number): Point[] =>
    range(2 * BURST.spikes).map((index) => {
      const radius = scale * (index % 2 ? BURST.inner : BURST.outer);
      const angle = (index * Math.PI) / BURST.spikes;
      return { x: x + radius * Math.sin(angle), y: y + radius * Math.cos(angle) };
    });
  brush.polygon(star(1.25), brush.colour('board-food'));
  brush.polygon(star(0.9), brush.colour('board-bonus'));
}

function paintName(brush: Brush, snake: SnakeView, player: number): void {
  const style = { size: 17, colour: brush.colour('board-ink'), halo: brush.colour('board-ground') };
  brush.text(`Player ${player + 1}`, moved(headOf(snake), 'up', 28), style);
}

function paintPoints(brush: Brush, { at, age }: Bite): void {
  const progress = age / BITE_TICKS;
  const place = moved(at, 'up', APPLE_SIZE + (brush.isStill ? 0 : POINTS_RISE * progress));
  const style = {
    size: 18,
    colour: brush.colour('board-bonus'),
    halo: brush.colour('board-ground'),
  };
  brush.faded(1 - progress * progress, () => brush.text(`+${APPLE_POINTS}`, place, style));
}
