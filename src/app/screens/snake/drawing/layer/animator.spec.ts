import { DIRECTIONS } from '@engine/geometry';
import type { SnakeState } from '@games/snake/core/state';
import { CLASSIC } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';
import { fromPicture, step } from '@games/snake/testing/picture';
import fc from 'fast-check';
import { APPLE } from '../../../snake-art/wardrobe/apple';
import { coatsOf } from '../../../snake-art/wardrobe/outfit';
import { SKINS } from '../../../snake-art/wardrobe/skins';
import { Animator } from './animator';
import { pictureOf, TICK_MS } from './testing/film';

const UNIT = 20;
const FRAME_MS = 20;

function rig({ settings }: SnakeState, { isSmooth = true, skin = SKINS[0]! } = {}) {
  const pixels = { width: settings.width * UNIT, height: settings.height * UNIT };
  const canvas = new OffscreenCanvas(1, 1);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  let now = 0;
  let next: (() => void) | undefined;
  const onFirstPaint = jasmine.createSpy();
  const animator = new Animator(
    { now: () => now, onNextFrame: (callback) => (next = callback) },
    onFirstPaint,
  );
  const coats = coatsOf(skin, { palette: () => '#00ff00', keepsColours: false }, 4);
  const sprites = { food: { ...APPLE, colour: '#ff0000' } };
  const floors = {};
  animator.hear({ canvas, pixels, look: { coats, sprites, floors, isTurned: false, isSmooth } });
  return {
    animator,
    onFirstPaint,
    /** Shows a state, and counts the frames until nothing asks for another. */
    play(state: SnakeState, tick: number, limit = 1000) {
      animator.hear({ picture: pictureOf(state, tick) });
      return this.run(limit);
    },
    run(limit = 1000) {
      let frames = 0;
      for (; next && frames < limit; frames++) {
        const paint = next;
        next = undefined;
        now += FRAME_MS;
        paint();
      }
      return frames;
    },
    opacityOf: (x: number) => pen.getImageData((x + 0.5) * UNIT, 0.8 * UNIT, 1, 1).data[3]!,
    isBlank: () => pen.getImageData(0, 0, pixels.width, pixels.height).data.every((at) => !at),
  };
}

describe('The layer’s animator', () => {
  const start = fromPicture('t o o o o o o o o o o o o o > .');

  it('paints while the snake moves or is dazed, and then asks for no more frames', () => {
    const layer = rig(start);
    const moved = step(start).state;
    const frames = [start, moved, step(moved).state].map((state, tick) => layer.play(state, tick));
    expect(frames).toEqual([1, TICK_MS / FRAME_MS, 90]);
    expect(layer.onFirstPaint).toHaveBeenCalledTimes(1);
  });

  it('paints once a tick without smooth motion', () => {
    const layer = rig(start, { isSmooth: false });
    expect([layer.play(start, 0), layer.play(step(start).state, 1)]).toEqual([1, 1]);
  });

  it('paints the ends solid, and lets the cells show through between them', () => {
    const layer = rig(start);
    layer.play(start, 0);
    expect([3, 12].map(layer.opacityOf)).toEqual([255, 255]);
    expect(layer.opacityOf(8)).toBeLessThan(128);
  });

  it('paints any game with any skin, and can be cleared', () => {
    const mix = fc.record({
      edges: fc.constantFrom('wrap' as const, 'solid' as const),
      crash: fc.constantFrom('stop' as const, 'die' as const),
      portals: fc.boolean(),
      flip: fc.boolean(),
      poison: fc.boolean(),
      opponents: fc.integer({ min: 0, max: 3 }),
    });
    const keys = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 40, maxLength: 40 });
    const games = fc.property(
      mix,
      fc.nat(),
      keys,
      fc.constantFrom(...SKINS),
      (changes, seed, turns, skin) => {
        let state = snakeGame.start(
          { ...CLASSIC, width: 12, height: 12, food: 8, growth: 3, ...changes },
          seed,
        );
        const layer = rig(state, { skin });
        turns.forEach((key, tick) => {
          layer.play(state, tick, 2);
          if (!state.outcome) state = step(state, key).state;
        });
        layer.animator.hear({ picture: null });
        layer.run();
        expect(layer.isBlank()).toBeTrue();
      },
    );
    fc.assert(games, { numRuns: 15 });
  });
});
