import { beats, raceTarget, raceVerdict } from './race-verdict';

describe('the verdict of a race', () => {
  const lost = (score: number) => ({ score, wonInMs: null });
  const won = (score: number, wonInMs: number) => ({ score, wonInMs });

  it('goes by the scores where nobody reached a goal', () => {
    expect(raceVerdict(lost(3), lost(2))).toBe('You beat the ghost, 3 to 2!');
    expect(raceVerdict(lost(2), lost(2))).toBe('You matched the ghost’s 2.');
  });

  it('goes to the one who reached the goal, whatever the scores', () => {
    expect(raceVerdict(lost(9), won(2, 1000))).toBe('Only the ghost made it.');
    expect(raceVerdict(won(2, 1000), lost(9))).toBe('You made it, and the ghost did not!');
  });

  it('goes by the scores and then by time where both did', () => {
    expect(raceVerdict(won(2, 500), won(5, 1000))).toBe('The ghost wins, 5 to 2.');
    expect(raceVerdict(won(5, 750), won(5, 1000))).toBe('You beat the ghost by 0.25 s!');
    expect(raceVerdict(won(5, 1500), won(5, 1000))).toBe('The ghost was 0.50 s faster.');
  });
});

describe('beats', () => {
  it('is true exactly where the verdict is a win', () => {
    const finishes = [1, 2].flatMap((score) =>
      [null, 100, 200].map((wonInMs) => ({ score, wonInMs })),
    );
    for (const own of finishes)
      for (const ghost of finishes)
        expect(beats(own, ghost)).toBe(/^You (beat|made)/.test(raceVerdict(own, ghost)));
  });
});

describe('a challenge', () => {
  const plain = (sentence: string) => sentence.replace(/[\u2068\u2069]/g, '');
  const lost = (score: number) => ({ score, wonInMs: null });
  const timed = (score: number, wonInMs: number) => ({ score, wonInMs, isTimed: true });

  it('says who sent it and what to beat', () => {
    expect(plain(raceTarget(lost(4), 'Ana'))).toBe('Ana challenges you to beat a score of 4.');
    expect(plain(raceTarget(timed(4, 7125), 'Ana'))).toBe(
      'Ana challenges you to beat a time of 0:07.125.',
    );
  });

  it('says who won', () => {
    expect([5, 4, 3].map((score) => plain(raceVerdict(lost(score), lost(4), 'Ana')))).toEqual([
      'You beat Ana, 5 to 4!',
      'It’s a tie: you and Ana both scored 4.',
      'Ana wins, 4 to 3.',
    ]);
  });

  it('goes by time alone on a course, whatever the points', () => {
    expect(plain(raceVerdict(timed(1, 750), timed(9, 1000), 'Ana'))).toBe(
      'You beat Ana by 0.250 s!',
    );
    expect(beats(timed(9, 1000), timed(1, 750))).toBeFalse();
  });
});
