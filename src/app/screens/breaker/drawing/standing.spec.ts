import { LEVELS } from '@games/breaker/levels';
import { levelName } from './standing';

describe('levelName', () => {
  it('has the name of every level of Breaker', () => {
    const names = LEVELS.map((_, index) => levelName({ level: index + 1 }));
    expect(names).toEqual(LEVELS.map(({ name }) => name));
  });
});
