import { eventNames } from '@engine/testing/pictures';
import type { SnakeState } from '../../core/state';
import { CLASSIC } from '../../presets';
import { snakeGame } from '../../snake-game';
import { boardAgrees } from '../../testing/board-agrees';
import { expectPicture, fromPicture, rulesIn, step, wait, withSnake } from '../../testing/picture';
import { DEAF_MS, WAKING_MS } from './waking';

const ABOUT_TO_CRASH = `
  . . . . . . t o >
  . . . . . . . . .
  . . . . . . . . .`;
const REVIVED = `
  . . . . . . . . .
  . . > . . . . . .
  . . . . . . . . .`;

const livesIn = (state: SnakeState) => snakeGame.view(state).lives;
const ticksIn = (ms: number) => ms / CLASSIC.tick;

describe('lives', () => {
  const start = withSnake(fromPicture(ABOUT_TO_CRASH, { lives: 2 }), { score: 5 });
  const revived = step(start);

  it('bring a crashed snake back short, with a runway and its score', () => {
    expectPicture(revived, REVIVED);
    expect(eventNames(revived)).toEqual(['wallCollision', 'revived']);
    expect(snakeGame.status(revived.state)).toEqual({ scores: [5], outcome: null });
    expect([livesIn(start), livesIn(revived.state)]).toEqual([[2], [1]]);
  });

  it('end with the last', () => {
    const { state } = wait(revived.state, ticksIn(WAKING_MS) + 7);
    expect(state.outcome?.cause).toBe('edge');
    expect(livesIn(state)).toEqual([0]);
  });

  it('leave a revived snake still for a moment', () => {
    expectPicture(wait(revived.state, ticksIn(WAKING_MS) - 1), REVIVED);
    expect(wait(revived.state, ticksIn(WAKING_MS)).state.snakes[0]!.body).toEqual([{ x: 3, y: 1 }]);
  });

  it('ignore a key that comes just after the crash, and set off at a later one', () => {
    expectPicture(wait(step(revived.state, 'left').state, 8), REVIVED);
    const { state } = step(wait(revived.state, ticksIn(DEAF_MS)).state, 'left');
    expect(state.snakes[0]!.body).toEqual([{ x: 1, y: 1 }]);
  });

  it('shield a snake from strikes until it sets off', () => {
    const rules = rulesIn(start);
    expect(rules.strike(revived.state, rules, 0, 'wall').events).toEqual([]);
    expect(rules.strike(start, rules, 0, 'wall').events.length).toBe(1);
  });

  it('count a runway across a wrapping edge', () => {
    const corridor = fromPicture('. > # . .\n# # # # #', { lives: 2, edges: 'wrap' });
    expectPicture(step(corridor), '. < # . .\n# # # # #');
  });

  it('are all lost where the board has no room', () => {
    const { state } = step(fromPicture('t > # . .', { lives: 9 }));
    expect(state.outcome?.cause).toBe('wall');
    expect(livesIn(state)).toEqual([0]);
  });

  it('bring back both of two heads that meet, well apart', () => {
    const empty = '. . . . . . . . . . . . .';
    const picture = ['. . . . . > . W . . . . .', empty, empty].join('\n');
    const { state } = step(fromPicture(picture, { lives: 3 }));
    const [one, two] = state.snakes.map(({ body }) => body[0]!);
    expect(Math.abs(one!.x - two!.x)).toBeGreaterThan(3);
    expect(livesIn(state)).toEqual([2, 2]);
    boardAgrees(state);
  });

  it('free a snake that is boxed in, and bring the food within its reach', () => {
    const picture = 't # . . . . . . . .\nv # . . . . . . . .';
    const { state } = wait(fromPicture(picture, { lives: 2, crash: 'stop', food: 1 }), 2);
    expect(state.outcome).toBeNull();
    expect(state.foods[0]!.at.x).toBeGreaterThan(1);
  });

  it('cost a snake and its twin one between them, and bring them back as mirror images', () => {
    const { state } = wait(snakeGame.start({ ...CLASSIC, lives: 3, mirror: true }, 1), 19);
    const [one, twin] = state.snakes.map(({ body }) => body[0]!);
    expect(livesIn(state)).toEqual([2]);
    expect(twin).toEqual({ x: 24 - one!.x, y: 15 - one!.y });
  });
});
