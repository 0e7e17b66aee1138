import { sketch } from '@app/stage/canvas/testing/sketch';
import { glide } from '@games/glide/glide';
import { ARENA, type GlideView } from '@games/glide/model';
import { position } from '@games/glide/testing/positions';
import { paintGlide } from './paint-glide';
import { shortened } from './spine';

describe('A picture of Glide', () => {
  const view = glide.view(position('normal', '100,100 100,140 150,140', '300,100 300,190'));

  function painted(shown: GlideView) {
    const { brush, pixelAt } = sketch(ARENA);
    paintGlide(brush, { view: shown, tick: 50, phase: 'running' });
    return pixelAt;
  }

  /** Where "+10" is written, and how strongly, some ticks after an apple at (200, 200) is eaten. */
  function points(age: number, motion: 'moving' | 'still' = 'moving') {
    const { brush } = sketch(ARENA, motion);
    const written = { text: '', x: 0, y: 0, opacity: 0 };
    spyOn(brush.context, 'fillText').and.callFake((text, x, y) => {
      Object.assign(written, { text, x, y, opacity: brush.context.globalAlpha });
    });
    const bites = [{ player: 0, at: { x: 200, y: 200 }, age }];
    paintGlide(brush, { view: { ...view, bites }, tick: 50, phase: 'running' });
    return written;
  }

  it("shows each snake 10 wide, round its turns, in its player's colour", () => {
    const pixelAt = painted(view);
    expect(pixelAt({ x: 110, y: 142 })).toEqual([0, 255, 0, 255]);
    expect(pixelAt({ x: 302, y: 130 })).toEqual([0, 0, 255, 255]);
    expect([294, 295, 304, 305].map((x) => pixelAt({ x, y: 130 })[3])).toEqual([0, 255, 255, 0]);
  });

  it('shows the apple', () => {
    expect(painted(view)(view.apple!)).toEqual([255, 0, 0, 255]);
  });

  it('marks the place of a crash', () => {
    const crash = { into: 'wall', at: { x: 100, y: 95 } } as const;
    const crashed = { ...view, snakes: [{ ...view.snakes[0]!, crash }] };
    expect(painted(crashed)({ x: 104, y: 92 })).toEqual([255, 255, 0, 255]);
  });

  it('has a "+10" that rises and fades where the apple was', () => {
    const [early, late] = [points(0), points(40)];
    expect(early).toEqual({ text: '+10', x: 200, y: 190, opacity: 1 });
    expect(late.y).toBeLessThan(early.y - 20);
    expect(late.opacity).toBeLessThan(0.5);
  });

  it('keeps the "+10" in place for a player who wants less motion', () => {
    expect(points(40, 'still').y).toBe(190);
  });

  it('measures the tapering tail round a corner', () => {
    expect(shortened(view.snakes[0]!.spine, 60)).toEqual([
      { x: 100, y: 100 },
      { x: 100, y: 130 },
    ]);
  });
});
