import { eventNames } from '@engine/testing/pictures';
import { stacker } from './stacker';
import { fromPicture, play } from './testing/pictures';
import type { Goal, StackerState } from './types';
import { HIDDEN_ROWS } from './well';

/** A game in which a drop clears one more line. */
function beforeLine(goal: Goal, lines: number): StackerState {
  const { well, active } = fromPicture('I I I I # # # # # #');
  const start = stacker.start({ goal }, 1);
  return { ...start, well, active, tally: { ...start.tally, lines } };
}

const outcomeOf = ({ state }: { state: StackerState }) => stacker.status(state).outcome;

describe("Stacker's sprint", () => {
  it('is won by the fortieth line', () => {
    expect(outcomeOf(play(beforeLine('sprint', 38), 'drop'))).toBeNull();
    const finished = play(beforeLine('sprint', 39), ['drop', 'drop']);
    expect(outcomeOf(finished)).toEqual({ result: 'won', winner: 0, cause: 'finished' });
    expect(eventNames(finished).slice(-2)).toEqual(['linesCleared', 'sprintFinished']);
  });

  it('is won even if the next piece would have no room', () => {
    const start = beforeLine('sprint', 39);
    const well = start.well.map((row, y) => (y < HIDDEN_ROWS ? row.with(4, 1) : row));
    expect(outcomeOf(play({ ...start, well }, 'drop'))?.cause).toBe('finished');
    const short = { ...beforeLine('sprint', 38), well };
    expect(outcomeOf(play(short, 'drop'))?.cause).toBe('noRoom');
  });

  it('takes a split in the tick that reaches or passes each tenth line', () => {
    const splitsAfter = (lines: number, splitTicks: number[], goal: Goal = 'sprint') =>
      stacker.view(play({ ...beforeLine(goal, lines), splitTicks, tick: 500 }, 'drop').state)
        .splitTicks;
    expect(splitsAfter(8, [])).toEqual([]);
    expect(splitsAfter(9, [])).toEqual([501]);
    expect(splitsAfter(10, [90])).toEqual([90]);
    expect(splitsAfter(20, [90])).toEqual([90, 501]);
    expect(splitsAfter(9, [], 'twoMinutes')).toEqual([]);
  });

  it('stays at level 1', () => {
    const cleared = play(beforeLine('sprint', 29), 'drop');
    expect(stacker.view(cleared.state).level).toBe(1);
    expect(eventNames(cleared)).not.toContain('levelReached');
  });
});

describe("Stacker's two-minute game", () => {
  const at = (tick: number, goal?: Goal) => ({ ...stacker.start({ goal }, 1), tick });

  it('counts its last five seconds, and ends at tick 7,200', () => {
    const ended = play(at(6800, 'twoMinutes'), 500);
    expect(ended.events).toEqual([
      ...[5, 4, 3, 2, 1].map((seconds) => ({ name: 'timeRunningOut' as const, seconds })),
      { name: 'timeUp', seconds: 120 },
    ]);
    expect([ended.state.tick, outcomeOf(ended)?.cause]).toEqual([7200, 'timeUp']);
  });

  it('scores a line in its last tick', () => {
    const { state } = play({ ...beforeLine('twoMinutes', 0), tick: 7199 }, 'drop');
    expect([state.tally.score, state.isOver]).toEqual([100, true]);
  });

  it('has levels, and goes on past forty lines', () => {
    const cleared = play(beforeLine('twoMinutes', 39), 'drop');
    expect([stacker.view(cleared.state).level, outcomeOf(cleared)]).toEqual([5, null]);
  });

  it('is the only game with a time limit', () => {
    expect([at(7190), at(7190, 'sprint')].map((start) => outcomeOf(play(start, 20)))).toEqual([
      null,
      null,
    ]);
  });
});
