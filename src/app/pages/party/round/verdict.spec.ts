import type { Outcome } from '@engine/game';
import type { SnakeCause } from '@games/snake/core/state';
import { verdictOn } from './verdict';

interface Case extends Partial<Outcome<SnakeCause>> {
  out?: number[];
  wereIn?: number[];
  scores?: number[];
  meals?: number[];
}

/** The players' seats are 3, 0 and 1. */
function verdict({ out = [], wereIn = [0, 1, 2], scores = [0, 0, 0], meals, ...own }: Case) {
  const eliminations = out.map((player) => ({ player, cause: 'edge' as const }));
  const outcome = { result: 'tie', winner: null, cause: 'edge', eliminations, ...own } as const;
  const found = verdictOn({ status: { scores, outcome }, view: { meals }, wereIn }, [3, 0, 1]);
  return [found.verdict, ...found.winners];
}

describe('the verdict on a round', () => {
  it('gives the point to the winner’s seat', () => {
    expect(verdict({ result: 'won', winner: 0, out: [1, 2] })).toEqual(['won', 3]);
  });

  it('gives one to each of the last who crashed together, and none to an earlier crash', () => {
    expect(verdict({ out: [0, 1, 2], wereIn: [1, 2], scores: [9, 1, 0] })).toEqual([
      'shared',
      0,
      1,
    ]);
  });

  it('gives none where everybody ties', () => {
    expect(verdict({ out: [0, 1, 2] })).toEqual(['level']);
    expect(verdict({ cause: 'timeUp', scores: [4, 4, 4] })).toEqual(['level']);
  });

  it('goes by the food when the time is up, and by the meals at a goal', () => {
    expect(verdict({ cause: 'timeUp', scores: [4, 2, 4] })).toEqual(['shared', 3, 1]);
    const atGoal = { cause: 'goalReached', scores: [9, 5, 5], meals: [4, 5, 5] } satisfies Case;
    expect(verdict(atGoal)).toEqual(['shared', 0, 1]);
  });

  it('shares it between a survivor and the snake that outscored it', () => {
    expect(verdict({ cause: 'outscored', out: [0, 1], scores: [5, 3, 1] })).toEqual([
      'shared',
      1,
      3,
    ]);
  });

  it('gives one to each bot that outlived the people', () => {
    expect(verdict({ result: 'lost', out: [0], scores: [0, 2, 1] })).toEqual(['bots', 0, 1]);
  });
});
