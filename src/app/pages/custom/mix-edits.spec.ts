import { mixIn, problemsIn, queryOf } from '@app/screens/snake/mix';
import { edited, playableIn, refusalOf } from './mix-edits';

describe('an edit of a mix', () => {
  it('keeps the usual order and a wrong value, and drops defaults and what is unknown', () => {
    const query = edited(
      { poison: '1', height: 'x', seed: '3', tick: '75' },
      { tick: '125', width: '9' },
    );
    expect(Object.entries(query)).toEqual([
      ['width', '9'],
      ['height', 'x'],
      ['poison', '1'],
    ]);
  });

  it('is refused from either side of a clash, and its swap turns the other side off', () => {
    const sides = [
      [{ shy: '1' }, { magnet: '1' }],
      [{ crash: 'pass' }, { lives: '3' }],
      [{ turnbased: '1' }, { opponents: '2' }],
    ];
    for (const [had, wanted] of [...sides, ...sides.map((pair) => pair.toReversed())]) {
      const query = { poison: '1', ...had };
      const refusal = refusalOf(query, wanted!)!;
      expect(refusal.message).toBe(problemsIn(mixIn({ ...query, ...wanted }))[0]!.message);
      expect(edited(query, refusal.swap)).toEqual({ poison: '1', ...wanted });
    }
  });

  it('is not refused for a clash that was there before', () => {
    expect(refusalOf({ shy: '1', magnet: '1' }, { poison: '1' })).toBeNull();
  });

  it('can leave out all that is wrong', () => {
    const query = { height: '7', shy: '1', magnet: '1', players: '2', opponents: '3' };
    expect(queryOf(playableIn(query))).toEqual({ players: '2', shy: '1' });
  });
});
