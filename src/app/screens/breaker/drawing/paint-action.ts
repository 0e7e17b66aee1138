/** Paints a moment of Breaker, apart from the wall: all that moves, and the captions. */
import type { Brush, TextStyle } from '@app/stage/canvas/brush';
import { sizeToFit } from '@app/stage/canvas/size-to-fit';
import { range } from '@engine/lists';
import type { Snapshot } from '@engine/runtime/protocol';
import { ARENA, type BreakerTypes, type BreakerView } from '@games/breaker/model';
import { paintImpacts } from './paint-bricks';
import { paintGift } from './paint-gift';
import { paintBall, paintPaddle, paintTrail } from './paint-paddle';
import { levelLabel, levelName } from './standing';

/** The strip below the paddle. */
const STRIP = { y: 582, margin: 12, spareRadius: 5.5, spareGap: 16 };
const TITLE_Y = 370;
/** How wide each caption may be. */
const ROOM = { title: 392, gifts: 140, level: 120 };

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

function styleOf(brush: Brush, text: string, size: number, room: number): TextStyle {
  return { size: sizeToFit(brush, text, size, room), colour: brush.colour('board-ink') };
}

function paintStrip(brush: Brush, view: BreakerView): void {
  const { y, margin, spareRadius, spareGap } = STRIP;
  for (const spare of range(view.spares)) {
    paintBall(brush, { x: margin + spareRadius + spare * spareGap, y }, spareRadius);
  }
  const [gifts, level] = [$localize`Gifts off`, levelLabel(view)];
  if (!view.giftsOn)
    brush.text(gifts, { x: ARENA.width / 2, y }, styleOf(brush, gifts, 15, ROOM.gifts));
  const style = styleOf(brush, level, 15, ROOM.level);
  brush.text(level, { x: ARENA.width - margin, y }, { ...style, align: 'right' });
}

function paintTitle(brush: Brush, { level, spares }: BreakerView): void {
  const x = ARENA.width / 2;
  const name = levelName({ level });
  brush.text(name, { x, y: TITLE_Y }, styleOf(brush, name, 38, ROOM.title));
  const prompt =
    spares === 0 ? $localize`Last ball! Launch when ready` : $localize`Launch when ready`;
  brush.text(prompt, { x, y: TITLE_Y + 36 }, styleOf(brush, prompt, 18, ROOM.title));
}
