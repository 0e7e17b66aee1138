import { countRun, mergeBests, mergeTallies, NO_TALLY } from './personal-results';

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

  it('keep the higher best of each mix', () => {
    expect(mergeBests({ a: 5, b: 1 }, { a: 3, b: 2, c: 9 })).toEqual({ a: 5, b: 2, c: 9 });
  });

  it('do not double a tally when the same backup is restored twice', () => {
    const backup = { mix: countRun(NO_TALLY, 'a', win(0)) };
    expect(mergeTallies(mergeTallies({}, backup), backup)).toEqual(backup);
  });
});
