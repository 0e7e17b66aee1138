import { eventNames } from '@engine/testing/pictures';
import { SPEEDS } from './model';
import { lengthOf, play, position, spineOf, turn } from './testing/positions';

describe('Steering in Glide', () => {
  const headingUp = '100,100 100,190';

  it('turns wherever the head is at the next tick', () => {
    const { state, events } = play(position('normal', '101,103 101,193'), 1, turn('left'));
    expect(spineOf(state)).toBe('99,103 101,103 101,191');
    expect(events).toEqual([{ name: 'turned', player: 0, direction: 'left' }]);
  });

  it('makes the body follow the recorded turns, and forgets those that the tail has passed', () => {
    const start = position('slow', '120,100 100,100 100,170');
    expect(spineOf(play(start, 69).state)).toBe('189,100 100,100 100,101');
    expect(spineOf(play(start, 70).state)).toBe('190,100 100,100');
  });

  it('carries the distance left over at a corner into the new direction', () => {
    const { state } = play(position('fast', headingUp), 4, turn('right'), turn('up'));
    expect(spineOf(state)).toBe('110,98 110,100 100,100 100,178');
  });

  for (const speed of SPEEDS) {
    it(`takes a second turn exactly 10 units after the first, safely, when ${speed}`, () => {
      const { state, outcome } = play(position(speed, headingUp), 20, turn('left'), turn('down'));
      expect(spineOf(state)).toContain(' 90,100 100,100 ');
      expect(state.snakes[0]!.direction).toBe('down');
      expect(lengthOf(state.snakes[0]!)).toBe(100);
      expect(outcome).toBeNull();
    });
  }

  it('makes a turn that is asked for too soon wait', () => {
    const { state } = play(position('normal', '104,100 100,100 100,186'), 4, turn('down'));
    expect(spineOf(state)).toBe('110,102 110,100 100,100 100,178');
  });

  it('ignores the opposite direction and the same direction', () => {
    const played = play(position('normal', headingUp), 10, turn('down'), turn('up'));
    expect(spineOf(played.state)).toBe('100,80 100,170');
    expect(played.events).toEqual([]);
  });

  it('checks a queued turn against the turn before it', () => {
    const inputs = [turn('left'), turn('left'), turn('right')];
    expect(eventNames(play(position('normal', headingUp), 20, ...inputs))).toEqual(['turned']);
  });

  it('keeps two turns at most, so that it stops turning when the keys stop', () => {
    const inputs = [turn('left'), turn('up'), turn('left'), turn('up')];
    const played = play(position('normal', headingUp), 30, ...inputs);
    expect(eventNames(played)).toEqual(['turned', 'turned']);
  });

  it('steers only the snake of the player named', () => {
    const { state } = play(position('normal', headingUp, '300,100 300,190'), 1, turn('left', 1));
    expect(state.snakes.map(({ direction }) => direction)).toEqual(['up', 'left']);
  });
});
