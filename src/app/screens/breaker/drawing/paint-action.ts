/** Paints a moment of Breaker, apart from the wall: all that moves, and the captions. */
import type { Brush } from '@app/stage/canvas/brush';
import { range } from '@engine/lists';
import type { Snapshot } from '@engine/runtime/protocol';
import { levelAt } from '@games/breaker/levels';
import { ARENA, type BreakerTypes, type BreakerView } from '@games/breaker/model';
import { paintImpacts } from './paint-bricks';
import { paintGift } from './paint-gift';
import { paintBall, paintPaddle, paintTrail } from './paint-paddle';
import { levelLabel } from './standing';

/** The strip below the paddle. */
const STRIP = { y: 582, margin: 12, spareRadius: 5.5, spareGap: 16 };
const TITLE_Y = 370;

export function paintAction(
  brush: Brush,
  { view, phase }: Pick<Snapshot<BreakerTypes>, 'view' | 'phase'>,
): void {
  paintStrip(brush, view);
  if (view.isServing && phase !== 'paused') paintTitle(brush, view);
  if (phase !== 'over') paintImpacts(brush, view.impacts);
  for (const gift of view.gifts) paintGift(brush, gift);
  for (const ball of view.balls) paintTrail(brush, ball);
  paintPaddle(brush, view.paddle);
  for (const ball of view.balls) paintBall(brush, ball);
}

function paintStrip(brush: Brush, view: BreakerView): void {
  const { y, margin, spareRadius, spareGap } = STRIP;
  for (const spare of range(view.spares)) {
    paintBall(brush, { x: margin + spareRadius + spare * spareGap, y }, spareRadius);
  }
  const style = { size: 15, colour: brush.colour('board-ink') };
  if (!view.giftsOn) brush.text('Gifts off', { x: ARENA.width / 2, y }, style);
  brush.text(levelLabel(view), { x: ARENA.width - margin, y }, { ...style, align: 'right' });
}

function paintTitle(brush: Brush, { level, spares }: BreakerView): void {
  const x = ARENA.width / 2;
  const colour = brush.colour('board-ink');
  brush.text(levelAt(level).name, { x, y: TITLE_Y }, { size: 38, colour });
  const prompt = spares === 0 ? 'Last ball! Launch when ready' : 'Launch when ready';
  brush.text(prompt, { x, y: TITLE_Y + 36 }, { size: 18, colour });
}
