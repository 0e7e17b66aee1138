import type { Game } from '../game';
import type { Replay } from '../replay/replay';
import type { ReplayProblem } from '../replay/replay-problem';
import { countingGame, type Counting } from '../testing/counting-game';
import { FakeClock } from '../testing/fake-clock';
import { recordRun } from '../testing/record-run';
import { Host } from './host';
import type { Frame, Report } from './protocol';

const settings = { interval: 100, endsAt: 450 };

/** A run that says "a" before its third step and "b" before its 251st. */
function runOf(turns: number) {
  const inputs = { 2: ['a'], 250: ['b'] };
  return recordRun(countingGame, { settings, seed: 1 }, (_, turn) =>
    turn < turns ? (inputs[turn] ?? []) : undefined,
  ).replay;
}

/** Version 2 shouts what it hears. */
const shoutingGame: Game<Counting> = {
  ...countingGame,
  rulesVersion: 2,
  previous: countingGame,
  step: (state, inputs) =>
    countingGame.step(
      state,
      inputs.map((input) => input.toUpperCase()),
    ),
};

describe('the worker', () => {
  let clock: FakeClock;
  let host: Host<Counting>;
  let frames: Frame<Counting>[];
  let reports: Report[];

  const last = () => frames.at(-1)!;
  const survey = () => reports.find((report) => report.type === 'checked')!.survey;

  function serve(game: Game<Counting>) {
    [clock, frames, reports] = [new FakeClock(), [], []];
    host = new Host(
      { game },
      clock,
      (frame) => frames.push(frame),
      (report) => report.type !== 'alive' && reports.push(report),
    );
  }

  beforeEach(() => serve(countingGame));

  describe('watching a replay', () => {
    const watch = (replay: Replay) => host.handle({ type: 'watch', replay });

    it('reports its progress, then the score that it computed, and shows the start', () => {
      watch(runOf(Infinity));
      const shares = reports.flatMap((report) => (report.type === 'checking' ? report.share : []));
      expect(shares).toEqual([100, 200, 300, 400].map((tick) => tick / 450));
      expect(survey().status.scores).toEqual([450]);
      expect(survey().times.at(-1)).toBe(45_000);
      expect(survey().marks.map(({ tick }) => tick)).toEqual([3, 251]);
      expect(last().tick).toBe(0);
    });

    it('seeks both ways in silence, and plays on with events at the pace asked for', () => {
      watch(runOf(Infinity));
      host.handle({ type: 'seek', tick: 450 });
      expect(last()).toEqual(jasmine.objectContaining({ phase: 'over', view: ['a', 'b'] }));
      host.handle({ type: 'seek', tick: 250 });
      expect(last()).toEqual(jasmine.objectContaining({ view: ['a'], events: [] }));

      host.handle({ type: 'advance', tick: 252, pace: 4 });
      expect(last().events).toEqual([{ name: 'heard' }]);
      expect(last().interval).toBe(25);
    });

    it('plays an old run by the rules that it was recorded under', () => {
      serve(shoutingGame);
      watch(runOf(10));
      host.handle({ type: 'seek', tick: 10 });
      expect(last().view).toEqual(['a']);
      expect(survey().hasLatestRules).toBeFalse();
    });

    it('says whether the latest rules would give an old run the same start', () => {
      serve(shoutingGame);
      watch(runOf(10));
      expect(survey().startsAsLatest).toBeTrue();
      serve({ ...shoutingGame, view: () => ['greeting'] });
      watch(runOf(10));
      expect(survey().startsAsLatest).toBeFalse();
    });

    const { log } = runOf(Infinity);
    const faults: [Partial<Replay>, ReplayProblem][] = [
      [{ rules: { game: 'counting', version: 2 } }, { code: 'newerRules', version: 2 }],
      [{ rules: { game: 'counting', version: 0 } }, { code: 'unknownRules', version: 0 }],
      [{ rules: { game: 'chess', version: 1 } }, { code: 'wrongGame' }],
      [{ settings: { interval: 'slow' } }, { code: 'unknownValue' }],
      [{ log: { ...log, distinctInputs: ['a', 7] } }, { code: 'unknownValue' }],
      [{ log: { ...log, distinctInputs: ['a', 'refuse'] } }, { code: 'refusedMove' }],
      [{ ticks: 451 }, { code: 'stepAfterEnd' }],
    ];
    for (const [fault, problem] of faults) {
      it(`refuses one with ${JSON.stringify(fault)}`, () => {
        watch({ ...runOf(Infinity), ...fault });
        expect(reports.at(-1)).toEqual({ type: 'refused', problem });
        expect(frames).toEqual([]);
      });
    }
  });

  describe('given a run with a past', () => {
    function resumeAfter(turns: number) {
      const setup = { id: 'run', settings, seed: 1, autopilot: false };
      host.handle({ type: 'load', setup, past: runOf(turns) });
    }

    function playOn(input: string) {
      host.handle({ type: 'resume', countdownMs: 0 });
      host.handle({ type: 'input', input });
      clock.advance(100);
    }

    it('pauses where the past ends, and lets go of the keys that were held', () => {
      resumeAfter(7);
      expect(last()).toEqual(jasmine.objectContaining({ phase: 'paused', tick: 7, playedMs: 700 }));

      playOn('c');
      expect(last().logged).toEqual(['release', 'c'].map((input) => ({ tick: 7, input })));
    });

    it('goes on under the rules that the run began with', () => {
      serve(shoutingGame);
      resumeAfter(7);
      playOn('c');
      expect(last().view).toEqual(['a', 'release', 'c']);
      expect(last().rules.version).toBe(1);
    });

    it('asks for the computer players of that version', () => {
      const pilotsFor = jasmine.createSpy().and.returnValue([]);
      host = new Host({ game: shoutingGame, pilotsFor }, clock, (frame) => frames.push(frame));
      resumeAfter(7);
      expect(pilotsFor).toHaveBeenCalledOnceWith(jasmine.anything(), 1);
    });
  });
});
