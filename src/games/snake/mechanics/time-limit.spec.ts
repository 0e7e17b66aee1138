import type { SnakeState } from '../core/state';
import { fromPicture, step, wait, withSnake } from '../testing/picture';

const LIMIT = { seconds: 10, tick: 250 };
const atLastTick = (state: SnakeState) => ({ ...state, elapsedMs: 9750 });

describe('a time limit', () => {
  it('calls the last five seconds, and ends the game on the tick that uses up the time', () => {
    const start = fromPicture('t > . .', { ...LIMIT, edges: 'wrap' });
    expect(wait(start, 39).state.outcome).toBeNull();
    const { state, events } = wait(start, 40);
    expect(state.outcome).toEqual({ result: 'won', winner: 0, cause: 'timeUp' });
    expect(state.elapsedMs).toBe(10_000);
    expect(events).toEqual([
      ...[5, 4, 3, 2, 1].map((seconds) => ({ name: 'timeRunningOut', seconds }) as const),
      { name: 'timeUp', seconds: 10 },
    ]);
  });

  it('counts a meal on the last tick, and a crash on it too', () => {
    expect(step(atLastTick(fromPicture('> * .', LIMIT))).state.snakes[0]!.score).toBe(1);
    expect(step(atLastTick(fromPicture('. . >', LIMIT))).state.outcome?.cause).toBe('edge');
  });

  it('leaves a full board its own ending', () => {
    expect(step(atLastTick(fromPicture('t > *', LIMIT))).state.outcome?.cause).toBe('filled');
  });

  it('lets the score decide between rivals, and equal scores tie', () => {
    const level = atLastTick(fromPicture('> . . . . W', LIMIT));
    expect(step(level).state.outcome).toEqual({ result: 'tie', winner: null, cause: 'timeUp' });
    const ahead = withSnake(level, { score: 3 }, 1);
    expect(step(ahead).state.outcome).toEqual({ result: 'won', winner: 1, cause: 'timeUp' });
  });

  it('does not turn a head-on crash on the last tick into a win', () => {
    const { state } = step(withSnake(atLastTick(fromPicture('> . W', LIMIT)), { score: 3 }));
    expect(state.outcome).toEqual({ result: 'tie', winner: null, cause: 'headOn' });
  });
});
