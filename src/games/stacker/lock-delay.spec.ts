import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { LOCK_DELAY_TICKS, MAX_LOCK_RESETS } from './lock-delay';
import { TAP_LEFT, TAP_RIGHT, fromPicture, play } from './testing/pictures';
import type { StackerInput, StackerState } from './types';

const onTheFloor = fromPicture(`
  . . . . T . . . . .
  . . . T T T . . . .`);

/** The number of the tick that locks the piece, counted from 1. */
function lockingTick(start: StackerState, inputsAt: (tick: number) => StackerInput[] = () => []) {
  let state = start;
  for (let tick = 1; tick < 1000; tick++) {
    const next = play(state, inputsAt(tick));
    if (eventNames(next).includes('pieceLocked')) return tick;
    state = next.state;
  }
  return Infinity;
}

const wiggle = (count: number) => range(count).map((index) => (index % 2 ? TAP_LEFT : TAP_RIGHT));

describe("Stacker's lock delay", () => {
  it('locks a resting piece after 500 ms', () => {
    expect(lockingTick(onTheFloor)).toBe(30);
  });

  it('starts again at a move or a turn', () => {
    expect(lockingTick(onTheFloor, (tick) => (tick === 21 ? TAP_LEFT : []))).toBe(50);
    expect(lockingTick(onTheFloor, (tick) => (tick === 21 ? ['turnRight'] : []))).toBe(50);
  });

  it('does not start again at a move that is blocked', () => {
    const atTheWall = fromPicture(`I I I I . . . . . .`);
    expect(lockingTick(atTheWall, () => TAP_LEFT)).toBe(30);
  });

  it('starts again 15 times at most', () => {
    const everyTenth = (tick: number) => (tick % 10 ? [] : tick % 20 ? TAP_LEFT : TAP_RIGHT);
    expect(lockingTick(onTheFloor, everyTenth)).toBe(15 * 10 + 29);
  });

  it('does not count moves made in free fall', () => {
    const above = fromPicture(`
      . . . I I I I . . .
      . . . . . . . . . .`);
    expect(play(above, ...wiggle(20)).state.active.delay.restarts).toBe(0);
  });

  it('allows 15 more on a new lowest row', () => {
    const onALedge = fromPicture(`
      . . O O . . . . . .
      . . O O . . . . . .
      # # # # . . . . . .`);
    const spent = play(onALedge, 1, ...wiggle(16)).state;
    expect(spent.active.delay.restarts).toBe(15);

    const lower = play(spent, TAP_RIGHT, TAP_RIGHT, ['down', 'releaseDown']).state;
    const everyTenth = (tick: number) => (tick % 10 ? [] : tick % 20 ? TAP_RIGHT : TAP_LEFT);
    expect(lockingTick(lower, everyTenth)).toBe(15 * 10 + 29);
  });

  it('never locks a piece in the air', () => {
    const offALedge = fromPicture(`
      . . . O O . . . . .
      . . . O O . . . . .
      # # # # . . . . . .`);
    expect(lockingTick(offALedge, (tick) => (tick === 20 ? TAP_RIGHT : []))).toBe(60 + 29);
  });

  it('is not put off by kicking the piece off the floor again and again', () => {
    expect(lockingTick(onTheFloor, () => ['turnRight', 'turnLeft'])).toBe(60);
  });

  it('lets no kick lift a piece that is due to lock', () => {
    const { active } = onTheFloor;
    const delay = { ...active.delay, ticks: LOCK_DELAY_TICKS, restarts: MAX_LOCK_RESETS };
    const due = { ...onTheFloor, active: { ...active, delay } };
    expect(eventNames(play(due, 'turnRight'))).toEqual(['pieceLocked']);
  });
});
