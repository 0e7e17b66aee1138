import { range } from '@engine/lists';
import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import { dressed, mealsOfBot, namesIn, solidOn } from '../testing/dressed-food';
import { expectPicture, fromPicture, step } from '../testing/picture';
import { openSides } from './shared/hard-food';

const ON = { shells: true };

function solidOnLeft(picture: string, changes: Partial<SnakeSettings> = {}) {
  return dressed(fromPicture(picture, { ...ON, ...changes }), 'food', solidOn('left'));
}

describe('a shell', () => {
  it('is a wall from a solid side', () => {
    const { state } = step(solidOnLeft('> * .'));
    expect(state.outcome?.cause).toBe('wall');
    expect(state.eaten).toBe(0);
  });

  it('breaks when its food is eaten through an open side', () => {
    const eaten = step(solidOnLeft('. * <'));
    expectPicture(eaten, '. < t');
    expect(namesIn(eaten)).toEqual(['shellBroken', 'foodEaten']);
  });

  it('is solid across a wrapping edge', () => {
    expect(step(solidOnLeft('* . >', { edges: 'wrap' })).state.outcome?.cause).toBe('wall');
  });

  it('stops only the one of two heads that comes to a solid side', () => {
    const { snakes } = step(solidOnLeft('> * W')).state;
    expect(snakes.map(({ crash, score }) => [crash, score])).toEqual([
      ['wall', 0],
      [null, 1],
    ]);
  });

  it('does not hold back a head that comes out of a portal', () => {
    const start = fromPicture('> 1 . 1 .', { ...ON, portals: true });
    const through = step(dressed(start, 'food', solidOn('up'), solidOn('left', 'right')));
    expectPicture(step(through.state), '. . . t >');
  });

  it('breaks when no open side can be reached', () => {
    const shut = step(solidOnLeft('> . . * #'));
    expect(namesIn(shut)).toEqual(['shellBroken']);
    expect(shut.state.foods[0]!.shell).toBeUndefined();
  });

  it('is no way out for a snake that walls only stop', () => {
    const picture = `
      t o > * .
      . # # . .
      . . . . .`;
    expect(step(solidOnLeft(picture, { crash: 'stop' })).state.outcome?.cause).toBe('trapped');
  });

  it('has one, two or three solid sides', () => {
    const foods = range(5).flatMap(
      (seed) => snakeGame.start({ ...CLASSIC, ...ON, food: 10 }, seed).foods,
    );
    expect(new Set(foods.flatMap(({ shell }) => (shell ? openSides(shell).length : [])))).toEqual(
      new Set([1, 2, 3]),
    );
  });

  it('is left off a food that finds room only near a head, so the board can be filled', () => {
    const { state } = step(fromPicture('t > * .', { ...ON, food: 1 }));
    expect(step(state).state.outcome?.cause).toBe('filled');
  });

  it('is gone round by a computer player', () => {
    expect(choiceOf('medium', solidOnLeft('> * .\n. . .'))).toBe('down');
    expect(mealsOfBot(ON)).toBeGreaterThan(8);
    expect(mealsOfBot({ ...ON, portals: true })).toBeGreaterThan(8);
  });

  it('comes near the head when every far cell is sealed off', () => {
    const start = fromPicture('> . . # . . . .', { shells: true, trail: true, food: 1 });
    expect(step(start).state.foods.map(({ at }) => at)).toEqual([{ x: 2, y: 0 }]);
  });
});
