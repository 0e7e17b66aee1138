import { snakeGame } from '../snake-game';
import { fromPicture, step, wait } from '../testing/picture';

const namesOf = ({ events }: ReturnType<typeof step>) => events.map(({ name }) => name);

describe('a goal', () => {
  it('is won by the last of its foods, and a bonus is not one', () => {
    const start = fromPicture('t > * $ * .', { goal: 2 });
    const first = step(start);
    expect(namesOf(first)).toEqual(['foodEaten', 'goalNear']);
    expect(wait(start, 2).state.outcome).toBeNull();

    const last = wait(start, 3);
    expect(last.state.outcome).toEqual({ result: 'won', winner: 0, cause: 'goalReached' });
    expect(last.events.at(-1)).toEqual({ name: 'goalReached', player: 0 });
    expect(snakeGame.view(last.state).meals).toEqual([2]);
  });

  it('counts foods and not points, so poison takes none back', () => {
    const { state } = wait(fromPicture('> * ! * .', { goal: 2 }), 3);
    expect([state.outcome?.result, state.snakes[0]!.score]).toEqual(['won', 1]);
  });

  it('is reached across a wrapping edge, and on the last free cell', () => {
    const { state } = step(fromPicture('* t o >', { goal: 1, edges: 'wrap' }));
    expect(state.outcome?.cause).toBe('goalReached');
  });

  it('is counted for each player apart', () => {
    const start = fromPicture(
      `
      > * . . .
      E . * * .`,
      { goal: 2 },
    );
    expect(wait(start, 2).state.outcome).toBeNull();
    expect(wait(start, 3).state.outcome).toEqual({
      result: 'won',
      winner: 1,
      cause: 'goalReached',
    });
  });

  it('is a tie when two heads reach it at once', () => {
    const { state } = step(fromPicture('> * . * W', { goal: 1 }));
    expect(state.outcome).toEqual({ result: 'tie', winner: null, cause: 'goalReached' });
  });

  it('leaves a crash before it a loss', () => {
    expect(wait(fromPicture('> * # .', { goal: 2 }), 2).state.outcome?.result).toBe('lost');
  });
});
