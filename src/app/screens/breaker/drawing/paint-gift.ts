/** Paints a falling gift: a capsule with its letter, and a word for what it does. */
import type { Brush } from '@app/stage/canvas/brush';
import { clamp, moved } from '@engine/geometry';
import { giftBox } from '@games/breaker/gifts';
import { ARENA, type Gift, type GiftKind } from '@games/breaker/model';

const WORD_SIZE = 11;

/** Each colour is dark enough for a white letter. */
const LOOKS: Readonly<Record<GiftKind, { readonly word: string; readonly colour: string }>> = {
  E: { word: $localize`:gift|:Expand`, colour: '#1f5fe0' },
  B: { word: $localize`:gift|:Balls`, colour: '#9333d6' },
  S: { word: $localize`:gift|:Slow`, colour: '#087f8c' },
  F: { word: $localize`:gift|:Fast`, colour: '#c2560a' },
  G: { word: $localize`:gift|:Glue`, colour: '#1d8434' },
  C: { word: $localize`:gift|:Cancel`, colour: '#cf2430' },
};

export function paintGift(brush: Brush, gift: Gift): void {
  const { word, colour } = LOOKS[gift.kind];
  const box = giftBox(gift);
  const radius = (box.bottom - box.top) / 2;
  const ends = [
    moved(gift, 'left', box.right - gift.x - radius),
    moved(gift, 'right', box.right - gift.x - radius),
  ];
  const ink = brush.colour('board-ink');
  brush.line(ends, { width: 2 * radius + 2.5, colour: ink });
  brush.box(box, radius, colour);
  brush.gloss(box, radius);
  brush.text(gift.kind, moved(gift, 'down', 0.8), { size: 14, colour: 'white', halo: colour });
  // A long word would run off the side of the arena.
  const half = brush.widthOf(word, WORD_SIZE) / 2;
  const x = clamp(gift.x, half, ARENA.width - half);
  brush.text(
    word,
    { x, y: gift.y - 17 },
    {
      size: WORD_SIZE,
      colour: ink,
      halo: brush.colour('board-ground'),
    },
  );
}
