import { TestBed } from '@angular/core/testing';
import { without } from '@app/data/leaderboard/edits';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { ResultsService } from '@app/data/results/results.service';
import { SessionRig } from '../testing/session-rig';
import { ScoreSaver } from './score-saver';

describe('the score saver', () => {
  let rig: SessionRig;

  const leaderboard = () => TestBed.inject(LeaderboardService);
  const scores = () =>
    leaderboard()
      .entries('counting')()
      .map(({ points }) => points);

  beforeEach(() => (rig = new SessionRig([ScoreSaver])));

  it('keeps one entry for a run that is saved as the page hides, and again at its end', () => {
    rig.play(3);
    window.dispatchEvent(new Event('pagehide'));
    expect(scores()).toEqual([3]);
    rig.pass(47);
    expect(scores()).toEqual([50]);
  });

  it('saves a run that is restarted, and one that is left', () => {
    rig.play(3);
    rig.session.restart();
    rig.play(4);
    rig.session.close();
    expect(scores()).toEqual([4, 3]);
  });

  it('does not bring back a finished run’s score once it is removed', () => {
    rig.play(50);
    leaderboard().edit('counting', without(rig.engine.setup()!.id));
    rig.session.close();
    expect(scores()).toEqual([]);
  });

  it('does not bring back a paused run’s removed score when it is restarted', () => {
    rig.play(3);
    rig.session.pause();
    window.dispatchEvent(new Event('pagehide'));
    leaderboard().edit('counting', without(rig.engine.setup()!.id));
    rig.session.restart();
    expect(scores()).toEqual([]);
  });

  it('remembers the board that was played, and not one that was only opened', () => {
    const { lastBoard } = TestBed.inject(ResultsService);
    rig.session.open(rig.request());
    rig.session.close();
    expect(lastBoard.saved()).toBeNull();
    rig.play(50);
    expect(lastBoard.saved()).toBe('counting');
  });

  it('saves nothing for the autopilot', () => {
    rig.play(50, { kind: 'autopilot' });
    expect([rig.session.phase(), scores()]).toEqual(['over', []]);
  });

  it('saves a contest’s score as its best, and not on the game’s top ten', () => {
    const scoring = { kind: 'personalBest', key: 'today' } as const;
    rig.play(50, { kind: 'daily', contest: { title: '', goal: '', bestLabel: '', scoring } });
    expect([TestBed.inject(ResultsService).bestOf(scoring), scores()]).toEqual([50, []]);
  });
});
