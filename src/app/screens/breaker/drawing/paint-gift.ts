/** Paints a falling gift: a capsule with its letter, and a word for what it does. */
import type { Brush } from '@app/stage/canvas/brush';
import { moved } from '@engine/geometry';
import { giftBox } from '@games/breaker/gifts';
import type { Gift, GiftKind } from '@games/breaker/model';

/** Each colour is dark enough for a white letter. */
const LOOKS: Readonly<Record<GiftKind, { readonly word: string; readonly colour: string }>> = {
  E: { word: 'Expand', colour: '#1f5fe0' },
  B: { word: 'Balls', colour: '#9333d6' },
  S: { word: 'Slow', colour: '#087f8c' },
  F: { word: 'Fast', colour: '#c2560a' },
  G: { word: 'Glue', colour: '#1d8434' },
  C: { word: 'Cancel', colour: '#cf2430' },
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
  brush.text(word, moved(gift, 'up', 17), {
    size: 11,
    colour: ink,
    halo: brush.colour('board-ground'),
  });
}
