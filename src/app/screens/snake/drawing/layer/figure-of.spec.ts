import type { Point } from '@engine/geometry';
import { continued, restsAt } from './story';
import { Film, pictureOf, TICK_MS } from './testing/film';
import { traceBody } from './trail';

describe('A snake on the layer', () => {
  const cellOf = ({ x, y }: Point) => [x, y].map((at) => Math.round(10 * at - 5) / 10 + 0).join();
  const heads = (film: Film, ticks: number) => film.figure(ticks).heads.map(cellOf).join(' ');
  const headPath = (film: Film) => [0, 0.5, 1].map((ticks) => heads(film, ticks));
  const tipPath = (film: Film) =>
    [0, 0.5, 1].map((ticks) => cellOf(film.figure(ticks).runs.at(-1)!.at(-1)!));

  it('slides its head and tail one cell in one tick, and waits there for a late frame', () => {
    const film = new Film('t o > . .').tick();
    expect(headPath(film)).toEqual(['2,0', '2.5,0', '3,0']);
    expect(tipPath(film)).toEqual(['-0.4,0', '0.1,0', '0.6,0']);
    expect(heads(film, 10)).toBe('3,0');
  });

  it('turns the short way, from where it stood', () => {
    const film = new Film('. . .\nt > .').tick('up');
    expect(headPath(film)).toEqual(['1,1', '1,0.5', '1,0']);
    const angles = [0, 0.35, 0.7].map((ticks) => film.figure(ticks).heads[0]!.angle / Math.PI);
    expect(angles.map((angle) => Math.round(180 * angle) + 0)).toEqual([0, -45, -90]);
  });

  it('leaves by one edge as it comes in by the other', () => {
    const film = new Film('. . t >', { edges: 'wrap' }).tick();
    expect(headPath(film)).toEqual(['-1,0 3,0', '-0.5,0 3.5,0', '0,0']);
    expect(film.figure(1).runs.length).toBe(2);
  });

  it('keeps its tail still while it grows', () => {
    expect(new Set(tipPath(new Film('t o > * . .').tick()))).toEqual(new Set(['-0.4,0']));
  });

  it('draws its tail in when poison shortens it', () => {
    const film = new Film('t o o o o > ! .', { poison: true }).tick();
    expect([tipPath(film)[0], tipPath(film)[2]]).toEqual(['-0.4,0', '3.6,0']);
  });

  it('is put in its place by a flip, and by a frame that is not the next', () => {
    expect(new Set(headPath(new Film('. t > * .', { flip: true }).tick()))).toEqual(
      new Set(['1,0']),
    );
    const film = new Film('t o > * . .').tick();
    film.story = continued(film.story, pictureOf(film.state, 7), 700);
    expect([headPath(film), film.figure(0).lumps]).toEqual([['3,0', '3,0', '3,0'], []]);
  });

  it('is put in its place at the start of a level', () => {
    const film = new Film('t o > . . . .');
    film.story = continued(film.story, pictureOf(new Film('. . . . t o >').state, 1), TICK_MS);
    expect(headPath(film)).toEqual(['6,0', '6,0', '6,0']);
  });

  it('finishes its step when the game is paused', () => {
    const film = new Film('t o > . .').tick();
    film.story = continued(film.story, { ...film.story.picture, phase: 'paused' }, 150);
    expect([heads(film, 0.5), restsAt(film.story)]).toEqual(['2.5,0', 2 * TICK_MS]);
  });

  it('follows its body through portals, and rings each end of one', () => {
    const film = new Film(
      `t o o o o > 1 .
       . 2 . . . . . .
       . . . . 1 . 2 .`,
      { portals: true },
    );
    film.tick().tick().tick();
    const { trail, snake } = film.story.crawls[0]!;
    const body = film.state.snakes[0]!.body.map((cell) => jasmine.objectContaining(cell));
    expect(trail.slice(0, snake.length)).toEqual(body);
    expect(traceBody(film.state.board, snake, [])).toEqual(body);
    expect(film.figure(1).hoops.length).toBe(4);
  });

  it('watches the nearest food, and opens its mouth only just before it', () => {
    const film = new Film('* . . . t > . . . * .');
    expect([cellOf(film.figure(0).face.target!), film.figure(0).face.gape]).toEqual(['9,0', 0]);
    expect(film.tick().tick().tick().figure(1).face.gape).toBe(1);
    expect(film.tick().figure(1).face.gape).toBe(0);
  });

  it('passes a meal down its body, unless motion is off', () => {
    const film = new Film('t o o > * . . . . . . . . . .').tick();
    const places = [1, 2, 3].map(() => film.tick().figure(1).lumps[0]!.toFixed(1));
    expect(places).toEqual(['0.8', '1.6', '2.4']);
    expect(film.figure(Infinity).lumps).toEqual([]);
    for (let tick = 0; tick < 6; tick++) film.tick();
    expect(film.figure(1).lumps).toEqual([]);
  });

  it('is squashed and dazed by a crash, and then rests', () => {
    const film = new Film('t o >').tick();
    const [early, late] = [film.figure(0.7).face, film.figure(18).face];
    expect(early.squash).toBeGreaterThan(0.8);
    expect([early.daze! < 0.1, late.daze]).toEqual([true, 1]);
    expect(restsAt(film.story)).toBe(19 * TICK_MS);
    expect(film.figure(Infinity).face).toEqual(late);
  });

  it('is only bumped by what stops it, and faces that', () => {
    const film = new Film('t > . . .', { crash: 'stop' }).tick('right').tick('up');
    const { face, heads } = film.figure(0.7);
    expect([face.squash > 0.5, face.daze]).toEqual([true, undefined]);
    expect(heads[0]!.angle).toBeCloseTo(-Math.PI / 2);
  });
});
