import { drawnLevel, played } from '@games/snake/level/testing/drawn-level';
import { footstepsOf, leadingOn, runningAhead } from './guidance';

describe('a puzzle’s ghost', () => {
  const puzzle = drawnLevel(
    `1~~..
     ....*
     .....`,
    'length: 1;rules: turnbased',
  );
  const footsteps = footstepsOf(puzzle, { seed: 1, ticks: 5, keys: ['r3dr'] });
  const after = (keys: string) => {
    const { view, advice } = leadingOn(footsteps, played(puzzle, keys).view);
    return [view?.snakes[0]!.head, advice];
  };

  it('waits where the next move ends, even at the end of a slide', () => {
    expect(after('')).toEqual([{ x: 3, y: 0 }, 'right']);
    expect(after('r..')).toEqual([{ x: 3, y: 1 }, 'down']);
  });

  it('does not take a slide for straying', () => {
    expect(after('r.')).toEqual(after('r..'));
  });

  it('says when the player has strayed, and leads on after an undo', () => {
    expect(after('r..r')).toEqual([undefined, 'strayed']);
    expect(after('r..rz')).toEqual(after('r..'));
  });
});

describe('a timed level’s ghost', () => {
  const level = drawnLevel('1....*\n......\n......', 'length: 1');
  const footsteps = footstepsOf(level, { seed: 1, ticks: 5, keys: ['r'] });

  it('runs three cells ahead, and stops at the end', () => {
    const heads = [0, 1, 9].map((tick) => runningAhead(footsteps, tick).view!.snakes[0]!.head.x);
    expect(heads).toEqual([3, 4, 5]);
  });
});
