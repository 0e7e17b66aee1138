/** Paints a labelled number, in the canvas's own CSS colour, font and alignment. */
import { isRightToLeft } from '@app/shared/language/languages';
import { LANGUAGE } from '@app/shared/language/locale';
import type { Surface } from '../canvas/sharp-canvas';

/** Shares of the canvas's height. */
const NUMBER_SIZE = 0.78;
const LABEL_SIZE = 0.36;
const BASELINE = 0.78;
const GAP = 0.2;
const GLOW_BLUR = 0.3;
const OUTLINE_WIDTH = 0.07;
const HALO_WIDTH = 0.14;

const GLOW = '#ffe600';
/** Keeps a yellow number readable on a light page. */
const GLOW_OUTLINE = '#5c4a00';
const ALIGNMENT: Readonly<Record<string, number>> = { center: 0.5, right: 1, end: 1 };

export interface ScorePaint {
  readonly label: string;
  readonly points: number;
  readonly isGlowing: boolean;
}

export function paintScore(surface: Surface, { label, points, isGlowing }: ScorePaint): void {
  const { context, width, height, style } = surface;
  const measured = (text: string, size: number): { font: string; width: number } => {
    context.font = `600 ${size * height}px ${style.fontFamily}`;
    return { font: context.font, width: context.measureText(text).width };
  };
  const caption = measured(label, LABEL_SIZE);
  const number = measured(String(points), NUMBER_SIZE);
  const gap = label ? GAP * height : 0;
  const spare = width - caption.width - gap - number.width;
  const [labelX, numberX] = isRightToLeft(LANGUAGE)
    ? [number.width + gap, 0]
    : [0, caption.width + gap];

  context.clearRect(0, 0, width, height);
  context.save();
  context.translate(Math.max(0, spare) * (ALIGNMENT[style.textAlign] ?? 0), BASELINE * height);
  // A long score shrinks to fit.
  const scale = Math.min(1, width / (width - spare));
  context.scale(scale, scale);
  context.textAlign = 'left';
  context.fillStyle = style.color;
  // A halo in the page's colour shows only where a browser darkens the page whatever it is told.
  context.strokeStyle = style.getPropertyValue('--score-halo') || 'transparent';
  context.lineWidth = HALO_WIDTH * height;
  context.lineJoin = 'round';
  context.font = caption.font;
  context.strokeText(label, labelX, 0);
  context.fillText(label, labelX, 0);
  context.font = number.font;
  if (isGlowing) {
    context.fillStyle = context.shadowColor = GLOW;
    context.shadowBlur = GLOW_BLUR * height;
    context.strokeStyle = GLOW_OUTLINE;
    context.lineWidth = OUTLINE_WIDTH * height;
  }
  context.strokeText(String(points), numberX, 0);
  context.shadowBlur = 0;
  context.fillText(String(points), numberX, 0);
  context.restore();
}
