import { writeLevel } from '@games/snake/level/formats/level-text';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { Level } from '@games/snake/level/model/level';
import { OPTIONAL_MECHANICS } from '@games/snake/level/model/options';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { withGoal, withStarGoal } from './goals';
import { optionTilesOf, withOption } from './option-tiles';

const LEVEL = drawnLevel('1.*\n...\n...');
const tileOf = (level: Level, id: string) => optionTilesOf(level).find((tile) => tile.id === id)!;

describe('the tiles of a level', () => {
  it('offer every optional mechanic', () => {
    expect(optionTilesOf(LEVEL)).toHaveSize(OPTIONAL_MECHANICS.length);
  });

  it('switch on and off again, with values that a file can hold', () => {
    for (const { id, setting, toggled, choices } of optionTilesOf(LEVEL)) {
      for (const value of [toggled, ...choices.map((choice) => choice.value)]) {
        const level = withOption(LEVEL, setting, value);
        expect(readLevel(writeLevel(level)).level)
          .withContext(id)
          .toEqual(level);
        expect(tileOf(level, id).isOn).withContext(id).toBeTrue();
        expect(withOption(level, setting, tileOf(level, id).toggled)).toEqual(LEVEL);
      }
    }
  });

  it('are barred by what is on the map', () => {
    expect(tileOf(LEVEL, 'turnbased').isBarred).toBeFalse();
    expect(tileOf(drawnLevel('1.*\n...\n..2'), 'turnbased').isBarred).toBeTrue();
  });
});

describe('goals', () => {
  it('turn random food on only where the map has too little', () => {
    expect(withGoal(LEVEL, { kind: 'eat', count: 1 }).randomFood).toBe(0);
    expect(withGoal(LEVEL, { kind: 'eat', count: 2 }).randomFood).toBe(1);
    expect(withGoal(LEVEL, { kind: 'survive', count: 30 }).randomFood).toBe(0);
  });

  it('of stars move up when the first is taken away', () => {
    const [coins, moves] = [
      { kind: 'coins', count: 0 },
      { kind: 'moves', count: 9 },
    ] as const;
    const both = withStarGoal(withStarGoal(LEVEL, 0, coins), 1, moves);
    expect(both.starGoals).toEqual([coins, moves]);
    expect(withStarGoal(both, 0, null).starGoals).toEqual([moves]);
  });
});
