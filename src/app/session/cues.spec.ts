import { TestBed } from '@angular/core/testing';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { countingGame } from '@engine/testing/counting-game';
import { recordRun } from '@engine/testing/record-run';
import { of } from 'rxjs';
import { injectCues } from './cues';
import { SessionRig } from './testing/session-rig';

describe('the cue for a new best', () => {
  const BEST = 5;

  /** The scores at which it comes, in a run that is resumed with a score. */
  function cuedAfterResumingAt(score: number) {
    const rig = new SessionRig();
    TestBed.inject(LeaderboardService).record('counting', { id: 'best', points: BEST });
    const cued: number[] = [];
    TestBed.runInInjectionContext(injectCues).subscribe(() =>
      cued.push(rig.engine.status().scores[0]!),
    );
    const start = { settings: rig.screen.settings as never, seed: 1 };
    const { replay } = recordRun(countingGame, start, (_, turn) => (turn < score ? [] : undefined));
    rig.session.open(rig.request(), of({ id: 'run', branch: 'first', replay }));
    rig.session.resumeAtOnce();
    rig.pass(4);
    return cued;
  }

  it('comes once in a resumed run that passes the best', () => {
    expect(cuedAfterResumingAt(4)).toEqual([6]);
  });

  it('does not come again in a resumed run that holds the best already', () => {
    expect(cuedAfterResumingAt(BEST)).toEqual([]);
  });
});
