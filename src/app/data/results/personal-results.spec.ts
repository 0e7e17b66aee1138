import { mergeTallies, revertTallies } from './merge-tallies';
import { countRun, mergeBests, NO_TALLY } from './personal-results';

describe('records', () => {
  const win = (winner: number) => ({ result: 'won', winner, cause: '' }) as const;
  const TIE = { result: 'tie', winner: null, cause: '' } as const;

  it('count each run’s win or tie once', () => {
    const runs = [
      ['a', win(1)],
      ['b', TIE],
      ['a', win(1)],
      ['c', win(1)],
    ] as const;
    const { wins, ties } = runs.reduce(
      (tally, [id, outcome]) => countRun(tally, id, outcome),
      NO_TALLY,
    );
    expect({ wins, ties }).toEqual({ wins: [0, 2], ties: 1 });
  });

  it('count a loss to several bots, also when two tallies are compared', () => {
    const lost = countRun(NO_TALLY, 'a', { result: 'lost', winner: null, cause: '' });
    expect(lost).toEqual({ wins: [0], ties: 0, losses: 1, runs: ['a'] });
    expect(mergeTallies({}, { mix: lost })).toEqual({ mix: lost });
  });

  it('keep the games played since a merge when it is undone', () => {
    const before = { mix: countRun(NO_TALLY, 'a', TIE) };
    const after = mergeTallies(before, { mix: { wins: [5, 4], ties: 3, runs: ['z'] } });
    const now = { mix: countRun(after['mix']!, 'b', win(1)) };
    expect(revertTallies(now, before, after)).toEqual({ mix: countRun(before.mix, 'b', win(1)) });
  });

  it('keep the higher best of each mix', () => {
    expect(mergeBests({ a: 5, b: 1 }, { a: 3, b: 2, c: 9 })).toEqual({ a: 5, b: 2, c: 9 });
  });

  it('do not double a tally when the same backup is restored twice', () => {
    const backup = { mix: countRun(NO_TALLY, 'a', win(0)) };
    expect(mergeTallies(mergeTallies({}, backup), backup)).toEqual(backup);
  });
});
