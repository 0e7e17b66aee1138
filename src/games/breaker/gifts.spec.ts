import { range } from '@engine/lists';
import { stream } from '@engine/random';
import { eventNames } from '@engine/testing/pictures';
import { GIFT_KINDS, type BreakerState, type GiftKind } from './model';
import { ball, checkBalls, LAUNCH, play, position, START } from './testing/positions';

describe("Breaker's gifts", () => {
  const inPlay = position([ball(100, 300, 3, -4)]);
  const aboutToBreak = { ...position([ball(80, 69, 0, -4)], 'w . r'), giftsOn: true };

  function catching(start: BreakerState, ...kinds: GiftKind[]) {
    return kinds.reduce(
      (state, kind) => play({ ...state, gifts: [{ kind, x: state.paddle.x, y: 532 }] }, 1).state,
      start,
    );
  }
  const dropsOf = (state: BreakerState) =>
    range(3000).flatMap((seed) => play({ ...state, random: stream(seed) }, 1).state.gifts);

  it('drop from one broken brick in six, in all six kinds', () => {
    const drops = dropsOf(aboutToBreak);
    expect(Math.abs(drops.length - 500)).toBeLessThan(50);
    expect(new Set(drops.map(({ kind }) => kind))).toEqual(new Set(GIFT_KINDS));
    expect(drops[0]).toEqual(jasmine.objectContaining({ x: 80, y: 52 }));
  });

  it('fall 2 a tick, and are gone if they are missed', () => {
    const falling: BreakerState = { ...START, gifts: [{ kind: 'E', x: 50, y: 500 }] };
    expect(play(falling, 10).state.gifts).toEqual([{ kind: 'E', x: 50, y: 520 }]);
    expect(play(falling, 60).state).toEqual(START);
  });

  it('are caught once', () => {
    const { events } = play({ ...START, gifts: [{ kind: 'E', x: 208, y: 520 }] }, 30);
    expect(events).toEqual([{ name: 'giftCaught', at: { x: 208, y: 534 }, kind: 'E' }]);
  });

  it('widen the paddle to 90 with E, away from a wall if need be', () => {
    const atWall = play(inPlay, 1, { type: 'aim', x: 0 }).state;
    expect(catching(atWall, 'E', 'E').paddle).toEqual({ x: 45, width: 90, glue: 0 });
  });

  it('double the balls with B, up to 32', () => {
    const counts = range(7).map(
      (times) => catching(inPlay, ...new Array(times).fill('B')).balls.length,
    );
    expect(counts).toEqual([1, 2, 4, 8, 16, 32, 32]);
  });

  it('send a twin another way, even from a ball that goes straight up', () => {
    const dxs = (state: BreakerState) => catching(state, 'B').balls.map(({ dx }) => dx);
    expect(dxs(inPlay)).toEqual([3, -3]);
    expect(dxs(position([ball(100, 300, 0, -4)]))).toEqual([0, 2]);
  });

  it('set the vertical speed of every ball to 3 with S and to 5 with F', () => {
    const two = position([ball(100, 300, 3, -4), ball(100, 300, 1, 4)]);
    expect(catching(two, 'F', 'S').balls.map(({ dy }) => dy)).toEqual([-3, 3]);
    expect(catching(two, 'S', 'F').balls.map(({ dy }) => dy)).toEqual([-5, 5]);
  });

  it('make the next three catches stick with G', () => {
    let state = catching(inPlay, 'G');
    const landings = range(4).flatMap(() => {
      const played = play({ ...state, balls: [ball(208, 530, 0, 4)] }, 3);
      state = played.state;
      return eventNames(played);
    });
    expect(landings).toEqual(['ballStuck', 'ballStuck', 'ballStuck', 'paddleHit']);
  });

  it('carry a stuck ball, never into a wall, and launch it as it would have bounced', () => {
    const stuck = play({ ...catching(inPlay, 'G'), balls: [ball(235, 530, 0, 4)] }, 20).state;
    expect(play(stuck, 1, { type: 'aim', x: 100 }).ball.x).toBe(127);
    checkBalls(play(stuck, 1, { type: 'aim', x: 416 }).state);
    expect(play(stuck, 1, LAUNCH).ball).toEqual(jasmine.objectContaining({ x: 238, y: 529 }));
  });

  it('cancel every effect with C', () => {
    const { paddle, balls } = catching(inPlay, 'E', 'B', 'F', 'G', 'C');
    expect(paddle).toEqual(START.paddle);
    expect(balls.map(({ dy }) => dy)).toEqual([-4]);
  });

  it('keep the safest ball at a C', () => {
    const three = position([ball(50, 200, 0, 4), ball(60, 400, 0, -4), ball(70, 300, 0, -4)]);
    expect(catching(three, 'C').balls.map(({ x }) => x)).toEqual([70]);
  });

  it('are on at first, and can be turned off and on', () => {
    const falling: BreakerState = { ...START, gifts: [{ kind: 'C', x: 50, y: 100 }] };
    const off = play(falling, 1, { type: 'toggleGifts' });
    expect(off.events).toEqual([{ name: 'giftsToggled', giftsOn: false }]);
    expect(off.state.gifts).toEqual([]);
    expect(play(off.state, 1, { type: 'toggleGifts' }).state.giftsOn).toBeTrue();
  });

  it('do not drop while they are off', () => {
    expect(dropsOf({ ...aboutToBreak, giftsOn: false })).toEqual([]);
  });
});
