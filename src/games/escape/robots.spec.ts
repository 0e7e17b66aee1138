import { eventNames } from '@engine/testing/pictures';
import { escape } from './escape';
import { expectPicture, fromPicture, play } from './testing/pictures';

describe("Escape's robots", () => {
  it('each step one cell toward the hero, by the sign of each axis', () => {
    const state = fromPicture(`
      R . . R . . .
      . . . . . . .
      . . . @ . . R
      . . . . . . .
      . R . . . . .`);
    expectPicture(
      play(state, 'wait').state,
      `. . . . . . .
       . R . R . . .
       . . . @ . R .
       . . R . . . .
       . . . . . . .`,
    );
  });

  it('head for where the hero has stepped to', () => {
    expectPicture(
      play(fromPicture('R . . @\n. . . .'), 'down').state,
      `. . . .
       . R . @`,
    );
  });

  it('follow one another without crashing', () => {
    expectPicture(play(fromPicture('R R . . @ . . R R'), 'wait').state, '. R R . @ . R R .');
  });

  for (const [count, middle] of [
    [2, '.'],
    [3, 'R'],
  ] as const) {
    it(`become garbage when ${count} share a cell, for 10 points each`, () => {
      const start = fromPicture(`
        R . . . . . .
        ${middle} . . @ . . R
        R . . . . . .`);
      const { state, events } = play(start, 'wait');
      expectPicture(
        state,
        `. . . . . . .
         . * . @ . R .
         . . . . . . .`,
      );
      const points = count * 10;
      expect(escape.status(state).scores).toEqual([points]);
      expect(events.slice(1)).toEqual([
        { name: 'robotsCrashed', at: { x: 1, y: 1 }, count, points },
      ]);
    });
  }

  it('are destroyed by garbage, which lasts', () => {
    const once = play(fromPicture('R R * @'), 'wait').state;
    expectPicture(once, '. R * @');
    const twice = play(once, 'wait').state;
    expectPicture(twice, '. . * @');
    expect([once.score, twice.score]).toEqual([10, 20]);
  });

  it('pile up in several places in one turn', () => {
    const crashed = play(
      fromPicture(`
        R . . . . . R
        . * . @ . . .
        R . . . . . R`),
      'wait',
    );
    expect(eventNames(crashed)).toEqual([
      'heroWaited',
      'robotsCrashed',
      'robotsCrashed',
      'levelWon',
    ]);
    expect(crashed.state.score).toBe(40);
  });

  it('end the game when one arrives, and the place is marked', () => {
    const { state, events } = play(fromPicture('R . @ . . R'), 'left');
    expectPicture(state, '. X . . R .');
    expect(escape.status(state).outcome).toEqual({ result: 'lost', winner: null, cause: 'caught' });
    expect(events.at(-1)).toEqual({ name: 'heroLost', at: { x: 1, y: 0 }, cause: 'caught' });
  });

  it('catch the hero when the last two arrive together: that is no pile-up and no win', () => {
    const caught = play(fromPicture('R @ R'), 'wait');
    expect(eventNames(caught)).toEqual(['heroWaited', 'heroLost']);
    expect(caught.state.score).toBe(0);
    expect(escape.view(caught.state).isLevelWon).toBeFalse();
  });

  it('still pay for a crash elsewhere in the turn that catches the hero', () => {
    expect(play(fromPicture('R @ * R'), 'wait').state.score).toBe(10);
  });
});
