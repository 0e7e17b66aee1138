/** A ring round each head that has a shield or is a ghost, so that its player need not look away. */
import { range } from '@engine/lists';
import type { SnakeSight } from '@games/snake/core/state';
import type { Head } from '../../../../snake-art/painters/figure';
import { FULL_TURN, paintSprite, posed, type Pen } from '../../../../snake-art/painters/pen';
import { circle, line, type Sprite } from '../../../../snake-art/wardrobe/sprite';

/** For this many of its last ticks, a power's ring is faint. */
const FADING_TICKS = 12;
const FAINT = 0.45;
const EDGE = '#161a38';

const DOTS = range(16)
  .map((dot) => (dot * FULL_TURN) / 16)
  .map((angle) => circle(47 * Math.cos(angle), 47 * Math.sin(angle), 3))
  .join('');

/** Each is light with a dark edge, which shows on any ground. Its diameter is in cells. */
const AURAS = [
  {
    power: 'shield',
    diameter: 1.7,
    shapes: [
      line(circle(0, 0, 39), '#8fdcff70', 12),
      line(circle(0, 0, 47), EDGE, 10),
      line(circle(0, 0, 47), '#dff4ff', 6),
    ],
  },
  {
    power: 'ghost',
    diameter: 2.1,
    shapes: [
      { path: circle(0, 0, 40), fill: '#ffffff40' },
      { path: DOTS, fill: '#ffffff', stroke: EDGE, width: 2 },
    ],
  },
] as const;

export function paintAuras(pen: Pen, { powers, crash }: SnakeSight, heads: readonly Head[]): void {
  for (const { power, diameter, shapes } of AURAS) {
    const ticks = powers?.[power];
    if (!ticks || crash) continue;
    const ring: Sprite = { colour: EDGE, shapes };
    pen.globalAlpha = ticks <= FADING_TICKS ? FAINT : 1;
    for (const head of heads) posed(pen, head, diameter * head.size, () => paintSprite(pen, ring));
    pen.globalAlpha = 1;
  }
}
