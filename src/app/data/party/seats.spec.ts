import { range } from '@engine/lists';
import * as v from 'valibot';
import { canPlay, NO_PARTY, partySchema, type Seats } from './party';
import {
  keySetsOnOffer,
  seatFor,
  seatsWithoutPad,
  withDevice,
  withMoved,
  withNextBots,
  withNextColour,
  withNextName,
  withSeated,
  withTypedName,
} from './seats';
import { partyOf, seatsOf } from './testing/parties';

const namesIn = (seats: Seats) => seats.map((seat) => seat?.name ?? '-').join();

describe('the seats of a party', () => {
  it('put a set of keys where it is shown, and anything else in the first empty seat', () => {
    expect(seatFor(seatsOf(''), { kind: 'keys', index: 2 })).toBe(2);
    expect(seatFor(seatsOf('k'), { kind: 'pad', index: 3 })).toBe(1);
  });

  it('show a free set of keys in each empty seat', () => {
    const seats = withSeated(seatsOf('p'), 1, { kind: 'keys', index: 3 });
    expect(keySetsOnOffer(seats)).toEqual([undefined, undefined, 2, 0]);
    expect(seatFor(seats, { kind: 'keys', index: 0 })).toBe(3);
  });

  it('give a bot’s seat to a person, and never a person’s', () => {
    const pad = { kind: 'pad', index: 7 } as const;
    expect([seatFor(seatsOf('kkbk'), pad), seatFor(seatsOf('kkkk'), pad)]).toEqual([2, undefined]);
    expect(withSeated(seatsOf('k'), 0, pad)).toEqual(seatsOf('k'));
  });

  it('give no device two seats', () => {
    const [seats, keys] = [seatsOf('kp'), { kind: 'keys', index: 0 } as const];
    expect([withSeated(seats, 2, keys), withDevice(seats, 1, keys)]).toEqual([seats, seats]);
  });

  it('pass over the colours that are taken, in both directions', () => {
    const coloursAfter = (step: 1 | -1) => {
      let seats = seatsOf('kkkk');
      return range(3).map(() => (seats = withNextColour(seats, 0, step))[0]!.colour);
    };
    expect(coloursAfter(1)).toEqual(['orange', 'silver', 'blue']);
    expect(coloursAfter(-1)).toEqual(['silver', 'orange', 'blue']);
  });

  it('give a newcomer another colour if its seat’s usual one is taken', () => {
    const seats = withSeated(withNextColour(seatsOf('k'), 0, 1), 1, null);
    expect([seats[0]!.colour, seats[1]!.colour]).toEqual(['gold', 'green']);
  });

  it('number a name that is taken, and ignore a blank one', () => {
    expect(namesIn(withTypedName(seatsOf('kk'), 1, ' Fox '))).toBe('Fox,Fox 2,-,-');
    expect(namesIn(withTypedName(seatsOf('kk'), 1, '  '))).toBe('Fox,Owl,-,-');
  });

  it('come round again to a typed name', () => {
    let seats = withTypedName(seatsOf('kk'), 0, 'Ada');
    const names = range(10).map(() => (seats = withNextName(seats, 0))[0]!.name);
    expect([names.at(-1), names.includes('Owl')]).toEqual(['Ada', false]);
  });

  it('move a player on to the next empty seat', () => {
    expect(namesIn(withMoved(seatsOf('pk'), 0))).toBe('-,Owl,Fox,-');
    expect(withMoved(seatsOf('pkkk'), 0)).toEqual(seatsOf('pkkk'));
  });

  it('fill with bots one by one, and then lose them all', () => {
    expect(withNextBots(seatsOf('kb'))).toEqual(seatsOf('kbb'));
    expect(withNextBots(seatsOf('kbbb'))).toEqual(seatsOf('k'));
  });

  it('know whose gamepad is gone', () => {
    expect(seatsWithoutPad(seatsOf('kppb'), [2])).toEqual([1]);
  });

  it('need a person and a rival for a match', () => {
    expect(['k', 'bb', 'kb', '-t-p'].map(seatsOf).map(canPlay)).toEqual([false, false, true, true]);
  });

  it('are refused from storage with a shared colour, or a match that does not fit them', () => {
    const [fox, owl] = seatsOf('kk');
    const parties = [
      partyOf('kk', [[1]]),
      { ...NO_PARTY, seats: [fox, { ...owl, colour: fox!.colour }, null, null] },
      partyOf('kk', [[3]]),
      partyOf('k', [[0]]),
    ];
    expect(parties.map((party) => v.is(partySchema, party))).toEqual([true, false, false, false]);
  });
});
