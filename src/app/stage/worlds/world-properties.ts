/** Turns a world into the CSS properties that boards and pages are drawn with. */
import type { Backdrop, World } from '@app/game/world';
import { svgOf } from './shapes';

/** An empty value removes a property. */
export type Properties = Readonly<Record<string, string>>;

function imageOf(width: number, height: number, shapes: string): string {
  return `url("data:image/svg+xml,${encodeURIComponent(svgOf(width, height, shapes))}")`;
}

function backgroundOf(backdrop: Backdrop, isNight: boolean): string {
  const tones = isNight ? backdrop.night : backdrop.day;
  return [
    `${imageOf(800, 240, backdrop.land(tones))} left bottom / auto 30vh repeat-x`,
    `${imageOf(800, 400, backdrop.sky(tones, isNight))} left top / auto 50vh repeat-x`,
    `linear-gradient(${tones.high}, ${tones.low} 85%) ${tones.low}`,
  ].join();
}

export function propertiesOf({ palette, ground, backdrop }: World, isNight: boolean): Properties {
  return {
    ...Object.fromEntries([
      ...Object.entries(palette.board).map(
        ([name, colour]) => [`--board-${name}`, colour] as const,
      ),
      ...palette.players.map((colour, player) => [`--player-${player}`, colour] as const),
    ]),
    '--ground-tile': ground ? imageOf(80, 80, ground.shapes) : '',
    '--ground-side': String(ground?.side ?? ''),
    '--world-backdrop': backdrop ? backgroundOf(backdrop, isNight) : 'var(--mat-sys-surface)',
  };
}

/** The colour for the browser's own bars. */
export function barColourOf({ palette, backdrop }: World, isNight: boolean): string {
  return backdrop?.[isNight ? 'night' : 'day'].high ?? palette.board.ground;
}
