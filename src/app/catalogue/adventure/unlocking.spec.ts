import { STARS, type AdventureProgress } from '@app/data/progress/adventure-progress';
import { lockOn, placeAfter, placeToGoOn } from './unlocking';
import { PLACES } from './worlds';

const at = (id: string) => PLACES.find((place) => place.id === id)!;
const openIds = (progress: AdventureProgress) =>
  PLACES.filter((place) => !lockOn(place, progress)).map(({ id }) => id);

function won(ids: readonly string[], stars = 1): AdventureProgress {
  return Object.fromEntries(ids.map((id) => [id, { stars: STARS.slice(0, stars), failures: 0 }]));
}

/** Wins one star in whatever is open, again and again, and gives what is open in the end. */
function openAfterSkipping(skipped: readonly string[]) {
  let open: string[] = [];
  for (;;) {
    const next = openIds(won(open.filter((id) => !skipped.includes(id))));
    if (next.length === open.length) return open;
    open = next;
  }
}

describe('unlocking', () => {
  it('opens three levels at first, and one more with each win', () => {
    expect(openIds({})).toEqual(['1-1', '1-2', '1-3']);
    expect(openIds(won(['1-3']))).toEqual(['1-1', '1-2', '1-3', '1-4']);
  });

  it('counts no failure as a win', () => {
    expect(openIds({ '1-1': { stars: [], failures: 9 } })).toEqual(openIds({}));
  });

  it('says what is missing', () => {
    expect(lockOn(at('1-6'), won(['1-1']))).toEqual({ needs: 'wins', count: 2 });
    expect(lockOn(at('2-1'), won(['1-1', '1-2'], 3))).toEqual({ needs: 'stars', count: 1 });
    expect(lockOn(at('2-1'), won(['1-1', '1-2', '1-3'], 3))).toBeNull();
  });

  it('opens everything to a player who skips any one level and has one star in the others', () => {
    for (const { id } of PLACES)
      expect(openAfterSkipping([id]).length)
        .withContext(id)
        .toBe(48);
  });

  it('even lets that player skip a level in every world, though not two in the first', () => {
    expect(openAfterSkipping(['1-1', '2-8', '3-4', '4-2', '5-5', '6-3']).length).toBe(48);
    expect(openAfterSkipping(['1-1', '1-2']).length).toBe(8);
  });

  it('keeps a level open once it is won', () => {
    expect(lockOn(at('4-7'), won(['4-7']))).toBeNull();
  });
});

describe('the way on', () => {
  const ids = PLACES.map(({ id }) => id);

  it('passes a skipped level, and comes back to it when nothing else is open', () => {
    expect(placeToGoOn({})?.id).toBe('1-1');
    expect(placeToGoOn(won(['1-1', '1-3']))?.id).toBe('1-4');
    expect(placeToGoOn(won(ids.filter((id) => id !== '1-2')))?.id).toBe('1-2');
  });

  it('leads to missing stars in the end, and then nowhere', () => {
    expect(placeToGoOn({ ...won(ids, 3), ...won(['3-3'], 2) })?.id).toBe('3-3');
    expect(placeToGoOn(won(ids, 3))).toBeUndefined();
  });

  it('follows a win with the next level, or another that is open', () => {
    expect(placeAfter(at('1-8'), won(ids.slice(0, 8)))?.id).toBe('2-1');
    expect(placeAfter(at('1-8'), won(ids.slice(2, 8)))?.id).toBe('1-1');
    expect(placeAfter(at('6-8'), won(ids))).toBeUndefined();
  });
});
