import type { Course } from '@app/game/course';
import type { Outcome } from '@engine/game';
import { figuresOf } from './card-words';

describe('the figures on a shared picture', () => {
  const course: Course = { key: 'test', marks: [1], counted: 'Foods', splitsIn: () => [] };
  const moment = (scores: number[], outcome: Outcome | null = null) => ({
    status: { scores, outcome },
    playedMs: 7125,
  });

  it('are the score, or each player’s', () => {
    expect(figuresOf({}, moment([4]))).toEqual([{ caption: 'Score', value: '4' }]);
    expect(figuresOf({ players: ['You', 'Bot'] }, moment([4, 2]))).toEqual([
      { caption: 'Player', value: '4' },
      { caption: 'Bot', value: '2' },
    ]);
  });

  it('are the time on a course, which a crash does not pass off as a finish', () => {
    const ended = (result: 'won' | 'lost') =>
      figuresOf({ course }, moment([4], { result, cause: 'any' } as Outcome));
    expect(ended('won')).toEqual([{ caption: 'Time', value: '0:07.125' }]);
    expect(ended('lost')).toEqual([{ caption: 'Not finished', value: '0:07.125' }]);
  });
});
