import { withCell } from '@engine/grid';
import type { SnakeState } from '@games/snake/core/state';
import { packPatrol } from '@games/snake/mechanics/patrols';
import { snakeGame } from '@games/snake/snake-game';
import { fromPicture, step, wait } from '@games/snake/testing/picture';
import { coatsOf } from '../../../../snake-art/wardrobe/outfit';
import { SKINS } from '../../../../snake-art/wardrobe/skins';
import { circle } from '../../../../snake-art/wardrobe/sprite';
import { figureOf } from '../figure-of';
import { paintLayer } from '../paint-layer';
import { continued, type Story } from '../story';
import { pictureOf, TICK_MS } from '../testing/film';
import { traceBody } from '../trail';
import { ALL_EXTRAS } from './all-extras';
import { beaded } from './beads';
import { crossingsOf } from './crossings';
import { withRemains } from './remains';

function storyOf(...states: SnakeState[]): Story {
  return states.reduce<Story | null>((before, state, tick) => {
    const picture = { ...pictureOf(state, tick), view: snakeGame.view(state) };
    return withRemains(before, continued(before, picture, tick * TICK_MS), tick * TICK_MS);
  }, null)!;
}

const LOOP = `
  . . . . . 1
  t o o o o .
  1 . ^ o o .`;

const UNIT = 20;

/** Paints a state, and gives a test of whether a place, in cells, has any paint on it. */
function paintedAt(state: SnakeState) {
  const { width, height } = state.settings;
  const pen = new OffscreenCanvas(width * UNIT, height * UNIT).getContext('2d')!;
  const coats = coatsOf(SKINS[0]!, { palette: () => '#00ff00', keepsColours: false }, 1);
  // A dot at its front, which is up.
  const beetle = { colour: 'red', shapes: [{ path: circle(0, -30, 15), fill: 'red' }] };
  const look = { coats, sprites: { beetle }, floors: {}, isTurned: false, isSmooth: false };
  paintLayer({ pen, story: storyOf(state), look, now: Infinity }, ALL_EXTRAS);
  return (x: number, y: number) => pen.getImageData(x * UNIT, y * UNIT, 1, 1).data[3]! > 0;
}

describe('the layer’s extras', () => {
  it('turn a beetle the way that it walks', () => {
    const start = fromPicture('t > . .');
    const beetle = packPatrol({ heading: 'left', isReady: false });
    const isPainted = paintedAt({ ...start, board: withCell(start.board, { x: 3, y: 0 }, beetle) });
    expect([isPainted(3.2, 0.5), isPainted(3.8, 0.5)]).toEqual([true, false]);
  });

  it('ring a head only while it has a shield', () => {
    const plain = fromPicture('t > . .', { powers: true });
    const shielded = { ...plain, snakes: [{ ...plain.snakes[0]!, powers: { shield: 50 } }] };
    expect([plain, shielded].map((state) => paintedAt(state)(2.3, 0.5))).toEqual([false, true]);
  });

  it('follow a body under itself and through a portal', () => {
    const crossed = wait(fromPicture(LOOP, { crash: 'pass', portals: true }), 2).state;
    const state = wait(step(crossed, 'right').state, 2).state;
    for (const one of [crossed, state]) {
      const links = traceBody(one.board, snakeGame.view(one).snakes[0]!, []);
      expect(links.map(({ x, y }) => ({ x, y }))).toEqual(one.snakes[0]!.body);
    }
    expect(state.snakes[0]!.body[0]).toEqual({ x: 0, y: 2 });
  });

  it('lay the segment that is nearer to its head on top', () => {
    const { crawls } = storyOf(step(fromPicture(LOOP, { crash: 'pass' })).state);
    expect(crossingsOf(crawls).map((cell) => cell.map(({ index }) => index))).toEqual([[6, 0]]);
  });

  it('thin a body to a thread in its gaps', () => {
    const story = storyOf(step(fromPicture('t o o o o > . .', { gaps: true })).state);
    const [crawl] = story.crawls;
    const run = beaded(figureOf(story, crawl!, Infinity).runs[0]!, crawl!.trail, 0);
    const girthAt = (x: number) => run.find((station) => Math.abs(station.x - x) < 0.01)!.girth;
    expect([2.5, 4.5].map(girthAt)).toEqual([1, 1]);
    expect(girthAt(3.5)).toBeLessThan(0.1);
  });

  it('leave behind what was bitten off, and no more', () => {
    const start = fromPicture(LOOP, { crash: 'cut' });
    expect(storyOf(start, step(start).state).remains!.map(({ from }) => from)).toEqual([6]);
    expect(storyOf(start, step(start, 'left').state).remains).toEqual([]);
  });

  it('leave the whole snake behind when it loses a life', () => {
    const start = fromPicture('. . . . t o >\n. . . . . . .', { lives: 2 });
    const { remains } = storyOf(start, step(start).state);
    expect(remains!.map(({ from, crawl }) => [from, crawl.snake.length])).toEqual([[0, 3]]);
  });
});
