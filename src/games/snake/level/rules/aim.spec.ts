import { floorKindOf } from '../../core/floor';
import { starsEarned } from '../stars';
import { drawnLevel, played } from '../testing/drawn-level';
import { OPEN_EXIT, SHUT_EXIT } from './exit';

describe('the goal of a level', () => {
  const LANE = `
    .......
    ..1*.*.
    .......`;

  it('is to clear the board: the last food wins, and none comes back', () => {
    expect(played(drawnLevel(LANE), 'r.').state.foods.length).toBe(1);
    const { state } = played(drawnLevel(LANE, 'food: 5'), 'r..');
    expect(state.outcome).toEqual({ result: 'won', winner: 0, cause: 'cleared' });
    expect(state.foods).toEqual([]);
  });

  it('is to eat so many, and gets them one at a time once the map has no more', () => {
    expect(played(drawnLevel(LANE, 'goal: eat 1'), 'r').state.outcome?.cause).toBe('goalReached');
    const { state } = played(drawnLevel(LANE, 'goal: eat 3'), 'r..');
    expect([state.outcome, state.foods.length]).toEqual([null, 1]);
  });

  it('is lost by a crash', () => {
    expect(played(drawnLevel(LANE), 'u.').state.outcome).toEqual({
      result: 'lost',
      winner: null,
      cause: 'edge',
    });
  });

  it('is to reach an exit, which is plain floor until enough is eaten', () => {
    const level = drawnLevel('......\n1@*@..\n......', 'goal: exit 1; length: 1');
    const shut = played(level, 'r');
    expect([shut.state.outcome, floorKindOf(shut.state.board[1]![3]!)]).toEqual([
      null,
      SHUT_EXIT.cell,
    ]);
    const open = played(level, 'r.');
    expect(floorKindOf(open.state.board[1]![3]!)).toBe(OPEN_EXIT.cell);
    expect(open.names).toContain('exitOpened');
    expect(played(level, 'r..').state.outcome?.cause).toBe('exitReached');
  });

  it('is to survive, whatever a rival has scored', () => {
    const level = drawnLevel(
      '1....\n2*...\n.....',
      'goal: survive 10; tick: 500; rules: edges=wrap',
    );
    expect(played(level, '.'.repeat(19)).state.outcome).toBeNull();
    expect(played(level, '.'.repeat(20)).state.outcome).toEqual({
      result: 'won',
      winner: 0,
      cause: 'survived',
    });
  });

  const DUEL = `
    1......*
    2.#.....
    ........`;

  it('is to outlast a rival', () => {
    expect(played(drawnLevel(DUEL, 'goal: outlast'), '..').state.outcome?.winner).toBe(0);
  });

  it('is not met by the crash of a rival, if it is to eat', () => {
    expect(played(drawnLevel(DUEL), '..').state.outcome).toBeNull();
    expect(played(drawnLevel(DUEL), '.......').state.outcome?.winner).toBe(0);
  });

  it('can be met by a rival first', () => {
    const level = drawnLevel('1...\n2.*.\n....', 'goal: eat 1');
    expect(played(level, '..').state.outcome).toEqual({
      result: 'won',
      winner: 1,
      cause: 'goalReached',
    });
  });
});

describe('the stars of a level', () => {
  function starsFor(fields: string, keys: string) {
    const level = drawnLevel('..$..\n.1..*\n.....', `length: 1; ${fields}`);
    const { state, view } = played(level, keys);
    return starsEarned(level, state.outcome, view.progress!);
  }

  it('are one for the win and one for each goal that is met', () => {
    expect(starsFor('stars: coins, moves 3', 'rrr')).toEqual([true, false, true]);
    expect(starsFor('stars: coins, moves 3', 'rurdr')).toEqual([true, true, false]);
    expect(starsFor('stars: turns 3, score 4', 'rurdr')).toEqual([true, false, true]);
    expect(starsFor('stars: seconds 1; tick: 250', 'rurdr')).toEqual([true, false]);
    expect(starsFor('stars: seconds 1; tick: 200', 'rurdr')).toEqual([true, true]);
  });

  it('are none for a lost run', () => {
    expect(starsFor('stars: coins, moves 9', 'ruu')).toEqual([false, false, false]);
  });

  it('do not count a move that was undone or refused', () => {
    expect(starsFor('rules: turnbased; stars: moves 3', 'uuzrrr')).toEqual([true, true]);
  });
});
