import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import {
  INITIAL_SCORE_STATE,
  awardFor,
  withAward,
  type Placement,
  type ScoreState,
} from './scoring';
import { stacker } from './stacker';
import { fromPicture, play } from './testing/pictures';

const lines = (count: number): Placement => ({ lines: count, isTSpin: false });
const tSpin = (count: number): Placement => ({ lines: count, isTSpin: true });

/** The points of each of some placements, made one after another. */
function pointsOf(placements: Placement[], start: Partial<ScoreState> = {}) {
  let tally = { ...INITIAL_SCORE_STATE, ...start };
  return placements.map((placement) => {
    const award = awardFor(tally, placement);
    tally = withAward(tally, award);
    return award.points;
  });
}

/** An upright I in a gap at the left of some otherwise full rows. */
const clearing = (count: number) =>
  range(4)
    .map((row) => (row < 4 - count ? 'I . . . . . . . . .' : 'I # # # # # # # # #'))
    .join('\n');

const DOUBLE_SLOT = `
  # # # T . . . . . .
  # # . T T # # # # #
  # # # T # # # # # #`;

describe("Stacker's scoring", () => {
  it('gives 100, 300, 500 and 800 for one to four lines', () => {
    const scores = [1, 2, 3, 4].map((count) => play(fromPicture(clearing(count)), 'drop'));
    expect(scores.map(({ state }) => stacker.status(state).scores)).toEqual([
      [100],
      [300],
      [500],
      [800],
    ]);
  });

  it('gives 400, 800, 1200 and 1600 for a T-spin with none to three lines', () => {
    expect(range(4).flatMap((count) => pointsOf([tSpin(count)]))).toEqual([400, 800, 1200, 1600]);
  });

  it('multiplies all of it by the level', () => {
    const atLevelThree = { lines: 20, streak: 2, wasDifficult: true };
    expect(pointsOf([lines(4)], atLevelThree)).toEqual([(1200 + 100) * 3]);
  });

  it('raises the level every ten lines, after paying at the old one', () => {
    const { state, events } = play(fromPicture(clearing(2), { lines: 9 }), 'drop');
    expect(stacker.view(state)).toEqual(jasmine.objectContaining({ level: 2, lines: 11 }));
    expect(state.tally.score).toBe(300);
    expect(events).toContain(jasmine.objectContaining({ name: 'levelReached', level: 2 }));
    expect(stacker.view(play(fromPicture(clearing(2), { lines: 7 }), 'drop').state).level).toBe(1);
  });

  it('adds 50 for each step of a combo, until a piece clears nothing', () => {
    const placements = [lines(1), lines(1), lines(1), lines(0), lines(1)];
    expect(pointsOf(placements)).toEqual([100, 150, 200, 0, 100]);
  });

  describe('back to back', () => {
    it('gives half as much again for four lines or a T-spin after either', () => {
      const placements = [lines(4), lines(0), tSpin(1), lines(0), lines(4)];
      expect(pointsOf(placements)).toEqual([800, 0, 1200, 0, 1200]);
    });

    it('is broken by an easier clear', () => {
      const placements = [lines(4), lines(0), lines(1), lines(0), lines(4)];
      expect(pointsOf(placements)).toEqual([800, 0, 100, 0, 800]);
    });

    it('is neither begun, paid nor broken by a T-spin that clears nothing', () => {
      const placements = [tSpin(0), lines(4), tSpin(0), lines(4)];
      expect(pointsOf(placements)).toEqual([400, 800, 400, 1200]);
    });

    it('carries from one piece to the next in play', () => {
      const { tally } = play(fromPicture(clearing(4)), 'drop', 'drop').state;
      const { state } = play(fromPicture(DOUBLE_SLOT, tally), 'turnRight', 'drop');
      expect(state.tally.score - tally.score).toBe(1800);
      expect(stacker.view(state).feat?.isBackToBack).toBeTrue();
    });
  });

  describe('a T-spin', () => {
    it('double is a T turned into a slot, whether it is dropped or left to lock', () => {
      for (const ending of ['drop', 30] as const) {
        const spun = play(fromPicture(DOUBLE_SLOT), 'turnRight', ending);
        expect(spun.state.tally).toEqual(jasmine.objectContaining({ score: 1200, lines: 2 }));
        expect(eventNames(spun).slice(-2)).toEqual(['tSpin', 'linesCleared']);
      }
    });

    it('triple is reached by the last kick', () => {
      const state = fromPicture(`
        # # T . . . . . . .
        # T T T . . . . . .
        # . # # # # # # # #
        # . . # # # # # # #
        # . # # # # # # # #`);
      expect(play(state, 'turnRight', 'drop').state.tally.score).toBe(1600);
    });

    it('needs a turn', () => {
      expect(play(fromPicture(DOUBLE_SLOT), 'drop').state.tally.score).toBe(100);
    });

    it('is lost by a fall after the turn', () => {
      const state = fromPicture(`
        . . . T . . . . . .
        . . T T T . . . . .
        . . . . . . . . . .
        # # # . . . . . . .
        # # . . . # # # # #
        # # # . # # # # # #`);
      expect(play(state, 'turnRight', 'drop').state.tally.score).toBe(100 + 3 * 2);
    });

    it('needs three blocked corners', () => {
      const open = fromPicture(`
        # # . T . . . . . .
        # # . T T # # # # #
        # # # T # # # # # #`);
      expect(play(open, 'turnRight', 'drop').state.tally.score).toBe(300);
    });

    it('needs a T', () => {
      const state = fromPicture(`
        # # # J J . . . . .
        # # . J . # # # # #
        # # # J # # # # # #`);
      const { active } = state;
      const turnedIn = { ...state, active: { ...active, wasTurnedLast: true } };
      expect(eventNames(play(turnedIn, 'drop'))).not.toContain('tSpin');
    });
  });
});
