import { custom } from '@app/screens/snake/custom';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { keyOf } from '@app/screens/snake/mix';
import { idOf } from '@games/snake/core/mechanic';
import { DEFAULT_MIX, withMechanic } from '@games/snake/settings';
import { TWISTS } from './twists';

describe('the twists of the menu', () => {
  it('are the mechanics, each at its usual value and under the key of its best', () => {
    const mechanics = MIXABLE_UIS.map(({ rules, name }) => [
      idOf(rules),
      name,
      keyOf(withMechanic(DEFAULT_MIX, rules)),
    ]);
    expect(TWISTS.map(({ id, name, search }) => [id, name, `custom?${search}`])).toEqual(
      jasmine.arrayWithExactContents(mechanics),
    );
  });

  it('each open a game of that name', () => {
    for (const { name, search } of TWISTS) {
      const query = Object.fromEntries(new URLSearchParams(search));
      expect(custom.open(query).screen?.title).toBe(name);
    }
  });
});
