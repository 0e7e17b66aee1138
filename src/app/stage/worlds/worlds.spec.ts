import type { World } from '@app/game/world';
import { candyland } from './candyland';
import { city } from './city';
import { desert } from './desert';
import { factory } from './factory';
import { glacier } from './glacier';
import { jungle } from './jungle';
import { lagoon } from './lagoon';
import { orchard } from './orchard';
import { pixels } from './pixels';
import { reef } from './reef';
import { space } from './space';
import { synthwave } from './synthwave';
import { propertiesOf } from './world-properties';

const WORLDS: Record<string, World> = {
  candyland,
  city,
  desert,
  factory,
  glacier,
  jungle,
  lagoon,
  orchard,
  pixels,
  reef,
  space,
  synthwave,
};

function luminanceOf(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((from) => parseInt(colour.slice(from, from + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrastOf(...colours: [string, string]) {
  const levels = colours.map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function expectContrast(colours: readonly string[], against: string, least: number) {
  for (const colour of colours)
    expect(contrastOf(colour, against))
      .withContext(`${colour} and ${against}`)
      .toBeGreaterThanOrEqual(least);
}

function textColourIn(scheme: string) {
  const root = document.documentElement;
  root.dataset['scheme'] = scheme;
  const colour = getComputedStyle(root).getPropertyValue('--mat-sys-on-surface').trim();
  delete root.dataset['scheme'];
  return colour;
}

for (const [name, world] of Object.entries(WORLDS)) {
  describe(`the world “${name}”`, () => {
    const { board, players } = world.palette;

    it('has a quiet ground, on which everything stands out', () => {
      const things = [board.food, board.bonus, board.poison, board.wall, board.brick, ...players];
      for (const ground of [board.ground, board['ground-alt']]) {
        expectContrast(things, ground, 3);
        expectContrast([board.ink], ground, 7);
      }
      expect(contrastOf(board.ground, board['ground-alt'])).toBeLessThanOrEqual(1.2);
    });

    it('has scenery on which the page’s text can be read', () => {
      expectContrast(Object.values(world.backdrop!.day), textColourIn('light'), 4.5);
      expectContrast(Object.values(world.backdrop!.night), textColourIn('dark'), 4.5);
    });

    it('has only pictures that a browser can draw', async () => {
      const css = [false, true].flatMap((isNight) => Object.values(propertiesOf(world, isNight)));
      const sources = Array.from(css.join().matchAll(/url\("(.*?)"\)/g), ([, src]) => src!);
      expect(sources.length).toBe(world.ground ? 6 : 4);
      for (const src of sources)
        await expectAsync(Object.assign(new Image(), { src }).decode()).toBeResolved();
    });
  });
}
