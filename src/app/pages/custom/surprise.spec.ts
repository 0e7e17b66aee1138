import { tilesIn } from '@app/screens/snake/mechanics/tiles';
import { keyOf, problemsIn } from '@app/screens/snake/mix';
import { range } from '@engine/lists';
import { DEFAULT_MIX } from '@games/snake/settings';
import { surprise } from './surprise';

describe('a surprise', () => {
  const base = { ...DEFAULT_MIX, width: 8, tick: 175, opponents: 2, poison: true };
  const mixes = range(100).map((seed) => surprise(base, seed));

  it('is two to four mechanics that can be played together', () => {
    expect(mixes.flatMap(problemsIn)).toEqual([]);
    expect(new Set(mixes.map((mix) => tilesIn(mix).length))).toEqual(new Set([2, 3, 4]));
  });

  it('keeps the speed and the rivals, and has room', () => {
    const basics = mixes.map(({ tick, opponents, width }) => [tick, opponents, width].join());
    expect(new Set(basics)).toEqual(new Set(['175,2,25']));
  });

  it('seldom comes twice', () => {
    expect(new Set(mixes.map(keyOf)).size).toBeGreaterThan(80);
  });
});
