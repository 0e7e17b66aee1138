import { CLASSIC } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import { dressed, mealsOfBot, namesIn, solidOn } from '../testing/dressed-food';
import { expectPicture, fromPicture, step, wait } from '../testing/picture';

const ON = { flying: true };

/** Its food is about to fly right and down. */
function inFlight(picture: string, changes: Partial<SnakeSettings> = {}) {
  const flight = { diagonal: 0, isDue: true };
  return dressed(fromPicture(picture, { ...ON, ...changes }), 'food', { flight });
}

describe('flying food', () => {
  it('moves along a diagonal on every second tick', () => {
    const start = inFlight('* . . .\n. . . .\n. . . .\n> . . .');
    expectPicture(step(start), '. . . .\n. * . .\n. . . .\n. > . .');
    expectPicture(wait(start, 2), '. . . .\n. * . .\n. . . .\n. . > .');
    expectPicture(wait(start, 3), '. . . .\n. . . .\n. . * .\n. . . >');
  });

  it('bounces off the edge and off a snake, and straight back out of a corner', () => {
    const atEdge = step(inFlight('. . *\n. . .\n> . .'));
    expectPicture(atEdge, '. . .\n. * .\n. > .');
    expect(namesIn(atEdge)).toEqual(['foodBounced']);
    expectPicture(
      step(inFlight('. . . .\n. * . .\no o > .\nt . . .')),
      '. . * .\n. . . .\nt o o >\n. . . .',
    );
    expectPicture(step(inFlight('> . .\n. . .\n. . *')), '. > .\n. * .\n. . .');
  });

  it('crosses a wrapping edge', () => {
    expectPicture(step(inFlight('. . *\n. . .\n> . .', { edges: 'wrap' })), '. . .\n* . .\n. > .');
  });

  it('does not slip between two corners, and waits where it has no room', () => {
    expectPicture(step(inFlight('* # . .\n# . > .')), '* # . .\n# . . >');
  });

  it('is eaten in the cell where the player saw it', () => {
    expect(step(inFlight('> * .\n. . .')).state.eaten).toBe(1);
  });

  it('hovers in its shell while a head is near', () => {
    const start = inFlight('> . . * .\n. . . . .', { shells: true });
    expectPicture(step(dressed(start, 'food', solidOn('up'))), '. > . * .\n. . . . .');
  });

  it('gives wings to a key, and none to a chest or to poison', () => {
    const { foods } = snakeGame.start({ ...CLASSIC, ...ON, locks: true, poison: true }, 1);
    expect(foods.length).toBe(3);
    expect(foods.filter(({ flight }) => flight).map(({ kind }) => kind)).toEqual(['key']);
  });

  it('is headed off by a computer player', () => {
    const start = inFlight(`
      . * . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . ^ . . .`);
    expect(choiceOf('easy', start)).toBe('straight on');
    expect(mealsOfBot(ON)).toBeGreaterThan(10);
  });
});
