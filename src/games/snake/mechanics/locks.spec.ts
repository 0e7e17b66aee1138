import { tagged } from '../core/cell';
import { foodsOf } from '../core/foods';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import { dressed, mealsOfBot, namesIn } from '../testing/dressed-food';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';
import { CHEST } from './locks';

const ON = { locks: true };
const CHESTS = { A: tagged(CHEST.cell, 1), B: tagged(CHEST.cell, 2) };

/** Its foods lie in chests, and chests and keys are marked in reading order. */
function locked(picture: string, changes: Partial<SnakeSettings> = {}) {
  const start = fromPicture(picture, { ...ON, ...changes });
  return dressed(
    dressed(start, 'food', { lock: 1 }, { lock: 2 }),
    'key',
    { opens: 1 },
    { opens: 2 },
  );
}

describe('locks', () => {
  it('make a chest as solid as a wall, across a wrapping edge too', () => {
    expect(step(locked('k > *')).state.outcome?.cause).toBe('wall');
    expect(step(locked('* k >', { edges: 'wrap' })).state.outcome?.cause).toBe('wall');
  });

  it('open only the chest with the mark of the key, which gives no point and no segment', () => {
    const opened = step(locked('> k * *\n. k . .'));
    expectPicture(opened, '. > * B\n. k . .', CHESTS);
    expect(namesIn(opened)).toEqual(['chestOpened', 'keyEaten']);
    expect(opened.state.snakes[0]!.score).toBe(0);
    expect(step(opened.state).state.snakes[0]!.score).toBe(1);
  });

  it('open a chest for everybody, and for two keys at once', () => {
    expectPicture(step(locked('> k . * .\n. * . k W')), '. > . * .\n. * . W .', CHESTS);
  });

  it('move a key that has been shut in', () => {
    const { state, events } = step(locked('> . . * k'));
    expect(events.map(({ name }) => name)).toEqual(['keySpawned']);
    expect(foodsOf(state, 'key')[0]!.at.x).toBeLessThan(3);
  });

  it('take away a key whose chest has gone', () => {
    expectPicture(step(locked('> . . k')), '. > . .');
  });

  it('open a chest when there is no room for its key, so the board can be filled', () => {
    const start = dressed(fromPicture('t > $ *', ON), 'food', { lock: 1 });
    expect(wait(start, 2).state.outcome?.cause).toBe('filled');
  });

  it('give each food a mark of its own, and a pair of portals one key', () => {
    const start = snakeGame.start({ ...CLASSIC, ...ON, food: 2, portals: true }, 1);
    expect(foodsOf(start, 'food').map(({ lock }) => lock)).toEqual([1, 1, 2, 2]);
    expect(foodsOf(start, 'key').map(({ opens }) => opens)).toEqual([1, 2]);
  });

  it('put no chest in the only way through', () => {
    const { state } = step(fromPicture('> . . . . . . $', { ...ON, food: 1 }));
    expect(foodsOf(state, 'food').map(({ lock }) => lock)).toEqual([undefined]);
  });

  it('keep a shell on the food in the chest', () => {
    const [food] = snakeGame.start({ ...CLASSIC, ...ON, shells: true }, 1).foods;
    expect(food!.lock).toBe(1);
    expect(food!.shell).toBeGreaterThan(0);
  });

  it('send a computer player for the key first', () => {
    expect(choiceOf('medium', locked('> . *\n. . .\nk . .'))).toBe('down');
    expect(mealsOfBot(ON)).toBeGreaterThan(6);
  });
});
