import { sketch, SKETCH_COLOURS } from '@app/stage/canvas/testing/sketch';
import { glide } from '@games/glide/glide';
import { ARENA, type GlideView } from '@games/glide/model';
import { position } from '@games/glide/testing/positions';
import { firstValueFrom, of, toArray } from 'rxjs';
import { APPLE } from '../../snake-art/wardrobe/apple';
import { coatsOf, spriteOf } from '../../snake-art/wardrobe/outfit';
import { figureOf } from './figure-of';
import { momentsOf } from './moments';
import { paintGlide } from './paint-glide';
import { stationsAlong } from './spine';

describe('A picture of Glide', () => {
  const view = glide.view(position('normal', '100,100 100,140 150,140', '300,100 300,190'));

  const theme = { palette: (name) => SKETCH_COLOURS[name], keepsColours: true };
  const look = { coats: coatsOf({ markings: [] }, theme, 2), food: spriteOf(APPLE, theme) };

  function painted(shown: GlideView) {
    const { brush, pixelAt } = sketch(ARENA);
    paintGlide(brush, { view: shown, tick: 50, phase: 'running' }, look);
    return pixelAt;
  }

  /** Where "+10" is written, and how strongly, some ticks after an apple at (200, 200) is eaten. */
  function points(age: number, motion: 'moving' | 'still' = 'moving') {
    const { brush } = sketch(ARENA, motion);
    const written = { text: '', x: 0, y: 0, opacity: 0 };
    spyOn(brush.context, 'fillText').and.callFake((text, x, y) => {
      const place = brush.context.getTransform().transformPoint({ x, y });
      Object.assign(written, { text, x: place.x, y: place.y, opacity: brush.context.globalAlpha });
    });
    const bites = [{ player: 0, at: { x: 200, y: 200 }, age }];
    paintGlide(brush, { view: { ...view, bites }, tick: 50, phase: 'running' }, look);
    return written;
  }

  it("shows each snake 10 wide, round its turns, in its player's colour", () => {
    const pixelAt = painted(view);
    const hueAt = (x: number, y: number) => pixelAt({ x, y }).map((channel) => channel > 128);
    expect(hueAt(110, 141)).toEqual([false, true, false, true]);
    expect(hueAt(302, 130)).toEqual([false, false, true, true]);
    expect([293, 295, 304, 306].map((x) => hueAt(x, 130)[3])).toEqual([false, true, true, false]);
  });

  it('shows the apple', () => {
    expect(painted(view)(view.apple!)).toEqual([255, 0, 0, 255]);
  });

  it('dazes a snake that has crashed, for a while after the last frame', async () => {
    const crash = { into: 'wall', at: { x: 100, y: 95 } } as const;
    const crashed = { ...view, snakes: [{ ...view.snakes[0]!, crash }] };
    const frames = of(
      { view, tick: 1, phase: 'running' as const },
      { view: crashed, tick: 2, phase: 'over' as const },
    );
    const moments = await firstValueFrom(momentsOf(frames).pipe(toArray()));
    const dazes = moments.map((moment) => figureOf(moment, 0, false).face.daze);
    expect([dazes[0], dazes[1], dazes.at(-1)]).toEqual([undefined, 0, 1]);
    expect(figureOf(moments[1]!, 0, true).face.daze).toBe(1);
  });

  it('sends a lump down the snake that has eaten', () => {
    const lumpsAt = (age: number, player: number) => {
      const bites = [{ player: 0, at: { x: 100, y: 100 }, age }];
      return figureOf({ view: { ...view, bites }, tick: 50, phase: 'running' }, player, false)
        .lumps;
    };
    expect(lumpsAt(30, 0)[0]).toBeGreaterThan(lumpsAt(10, 0)[0]!);
    expect(lumpsAt(30, 1)).toEqual([]);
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

  it('rounds a corner, and passes over a turn that has no length yet', () => {
    const corner = { x: 0, y: 3 };
    const stations = stationsAlong([{ x: 0, y: 0 }, { x: 0, y: 0 }, corner, { x: 3, y: 3 }]);
    const nearest = Math.min(...stations.map(({ x, y }) => Math.hypot(x - corner.x, y - corner.y)));
    expect(nearest).toBeCloseTo(0.2, 1);
    expect(stations.at(-1)!.along).toBeCloseTo(5.7, 1);
  });
});
