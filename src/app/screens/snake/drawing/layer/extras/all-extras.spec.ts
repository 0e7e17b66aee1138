import type { SnakeState } from '@games/snake/core/state';
import { snakeGame } from '@games/snake/snake-game';
import { fromPicture, step, wait } from '@games/snake/testing/picture';
import { figureOf } from '../figure-of';
import { continued, type Story } from '../story';
import { pictureOf, TICK_MS } from '../testing/film';
import { traceBody } from '../trail';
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

describe('the layer’s extras', () => {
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
