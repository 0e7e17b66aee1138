import { drawnLevel, played } from '@games/snake/level/testing/drawn-level';
import { figuresOf } from './gauge-figures';

describe('the figures under a level', () => {
  function figuresAfter(keys: string, fields: string) {
    const level = drawnLevel('1......\n2*.*...\n......$', fields);
    const figures = figuresOf(level, played(level, keys).view.progress!);
    return figures.map(({ kind, now, of }) => `${kind} ${now}/${of}`);
  }

  it('tell the player’s foods from a rival’s in a race, and count them together otherwise', () => {
    expect(figuresAfter('.', 'goal: eat 2')).toEqual(['meals 0/2', 'rivalMeals 1/2', 'coins 0/1']);
    expect(figuresAfter('.', 'goal: clear')).toEqual(['meals 1/2', 'coins 0/1']);
  });

  it('show the tighter of two limits until it is passed', () => {
    const fields = 'goal: outlast; stars: moves 4, moves 1';
    expect(figuresAfter('.', fields)).toContain('moves 1/1');
    expect(figuresAfter('..', fields)).toContain('moves 2/4');
  });
});
