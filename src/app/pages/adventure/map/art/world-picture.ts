/** Paints a world's part of the map, by day or by night, as a CSS image. */
import type { Backdrop } from '@app/game/world';
import { at, fill, line, svgOf, type Spot } from '@app/stage/worlds/shapes';
import { itemAt, range } from '@engine/lists';
import type { Landscape } from './landscapes';
import { roadTo, type Layout } from './road';

export type TimeOfDay = 'day' | 'night';

const SCENERY = { width: 800, landHeight: 240, landScale: 0.5 };
const AREA_PER_SPECK = 5000;
const MOONLIGHT =
  "<filter id='night' color-interpolation-filters='sRGB'><feColorMatrix values='.72 0 0 0 0 0 .72 0 0 0 0 0 .72 0 .08 0 0 0 1 0'/></filter>";

function sceneryOf(backdrop: Backdrop, { width, horizon }: Layout, time: TimeOfDay): string {
  const tones = backdrop[time];
  const { landScale, landHeight } = SCENERY;
  // The tiles overlap a little, or a seam would show between them.
  const tile = SCENERY.width * landScale - 0.5;
  const tiles = range(Math.ceil(width / tile)).map((index): Spot => [
    index * tile,
    horizon + 1 - landHeight * landScale,
    landScale,
  ]);
  return (
    `<linearGradient id='sky' x2='0' y2='1'><stop stop-color='${tones.high}'/><stop offset='1' stop-color='${tones.low}'/></linearGradient>` +
    fill('url(#sky)', `M0 0H${width}V${horizon}H0`) +
    at(backdrop.sky(tones, time === 'night'), [0, 0, width / SCENERY.width]) +
    at(backdrop.land(tones), ...tiles)
  );
}

/** The R2 sequence, whose steps leave neither clumps nor rows. */
function speckSpots({ width, height, horizon }: Layout): Spot[] {
  const depth = height - horizon - 20;
  return range(Math.round((width * depth) / AREA_PER_SPECK)).map((index) => [
    Math.round(((index * 0.754878) % 1) * width),
    Math.round(((index * 0.56984) % 1) * depth) + horizon + 15,
  ]);
}

function foregroundOf({ road, kerb, speck, landmarks }: Landscape, layout: Layout): string {
  const path = roadTo(layout);
  return (
    at(speck, ...speckSpots(layout)) +
    at(line('#000', 42, path, 0.12), [0, 4]) +
    line(kerb, 42, path) +
    line(road, 34, path) +
    `<g stroke-dasharray='7 15'>${line(kerb, 3.5, path)}</g>` +
    layout.clearings.map(({ x, y }, index) => at(itemAt(landmarks, index), [x, y])).join('')
  );
}

export function worldPicture(landscape: Landscape, layout: Layout, time: TimeOfDay): string {
  const { backdrop } = landscape.world;
  if (!backdrop) return 'none';
  const { width, height, horizon } = layout;
  const foreground = foregroundOf(landscape, layout);
  const shapes =
    sceneryOf(backdrop, layout, time) +
    fill(backdrop[time][landscape.ground], `M0 ${horizon}H${width}V${height}H0`) +
    (time === 'night' ? `${MOONLIGHT}<g filter='url(#night)'>${foreground}</g>` : foreground);
  return `url("data:image/svg+xml,${encodeURIComponent(svgOf(width, height, shapes))}")`;
}
