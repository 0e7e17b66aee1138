import { TestBed } from '@angular/core/testing';
import { bestKeyOf, lateKeyOf } from '@app/data/results/daily-bests';
import { dayOfDate } from '@app/data/results/day';
import { ResultsService } from '@app/data/results/results.service';
import type { SavedRun } from '@app/data/runs/run-save';
import { ScoreSaver } from '@app/session/subscribers/score-saver';
import { SessionRig } from '@app/session/testing/session-rig';
import { EMPTY_LOG } from '@engine/replay/log-writer';
import { of } from 'rxjs';
import { DailyCreditService } from './daily-credit.service';

const DAY = dayOfDate('2027-01-01');

describe('a run of a daily challenge', () => {
  let rig: SessionRig;
  let now: jasmine.Spy<() => number>;

  function wakeOn(date: number) {
    now.and.returnValue(new Date(2027, 0, date, 12).getTime());
    document.dispatchEvent(new Event('visibilitychange'));
  }

  function open(saved: SavedRun | null = null) {
    const contest = TestBed.inject(DailyCreditService).contestOn(DAY);
    rig.session.open(rig.request({ kind: 'daily', contest }), of(saved));
  }

  function play(steps: number) {
    rig.session.start();
    rig.pass(steps);
  }

  /** Leaves the run after three steps. */
  function leftRun(): SavedRun {
    open();
    play(3);
    const { id, seed, settings } = rig.engine.setup()!;
    const [rules, { address }] = [{ game: 'counting', version: 1 }, rig.request()];
    rig.session.close();
    const replay = { rules, address, settings, seed, autopilot: false, ticks: 3, log: EMPTY_LOG };
    return { id, branch: '', replay };
  }

  function finish(saved: SavedRun) {
    open(saved);
    rig.session.resumeAtOnce();
    rig.pass(60);
  }

  function onTimeAndLate() {
    const bests = TestBed.inject(ResultsService).bests();
    return [bests[bestKeyOf(DAY)] ?? 0, bests[lateKeyOf(DAY)] ?? 0];
  }

  beforeEach(() => {
    now = spyOn(Date, 'now');
    wakeOn(1);
    rig = new SessionRig([DailyCreditService, ScoreSaver]);
  });

  it('counts for its day if it ends after midnight', () => {
    open();
    play(3);
    wakeOn(2);
    rig.pass(60);
    expect(onTimeAndLate()).toEqual([50, 0]);
  });

  it('is late if it only waited through the night', () => {
    open();
    wakeOn(2);
    play(60);
    expect(onTimeAndLate()).toEqual([0, 50]);
  });

  it('is late after a restart, and has the day’s own score to beat', () => {
    open();
    play(3);
    wakeOn(2);
    rig.session.restart();
    expect(onTimeAndLate()).toEqual([3, 3]);
    play(60);
    expect(onTimeAndLate()).toEqual([3, 50]);
  });

  it('counts for its day whenever it is resumed', () => {
    const saved = leftRun();
    wakeOn(9);
    finish(saved);
    expect(onTimeAndLate()).toEqual([50, 0]);
  });

  it('stays late when it is resumed', () => {
    wakeOn(2);
    finish(leftRun());
    expect(onTimeAndLate()).toEqual([0, 50]);
  });
});
