import type { SavedRun } from '@app/data/runs/run-save';
import { countingGame } from '@engine/testing/counting-game';
import { recordRun } from '@engine/testing/record-run';
import { of, startWith, Subject } from 'rxjs';
import { SessionRig } from './testing/session-rig';

describe('a game session', () => {
  let rig: SessionRig;
  let saved: SavedRun;

  beforeEach(() => {
    rig = new SessionRig();
    const start = { settings: rig.screen.settings as never, seed: 9 };
    const { replay } = recordRun(countingGame, start, (_, turn) => (turn < 7 ? [] : undefined));
    saved = { id: 'saved', branch: 'first', replay };
  });

  const standing = () => [rig.session.phase(), rig.engine.status().scores[0]];

  it('gives each run a new id, and a new seed unless the request fixes one', () => {
    const twoRuns = (seed: number | null) => {
      rig.session.open(rig.request({ seed }));
      const first = rig.engine.setup()!;
      rig.session.restart();
      return [first, rig.engine.setup()!] as const;
    };
    const [first, second] = twoRuns(7);
    expect([first.seed, second.seed]).toEqual([7, 7]);
    expect(first.id).not.toBe(second.id);
    expect(
      new Set([...twoRuns(null), ...twoRuns(null)].map(({ seed }) => seed)).size,
    ).toBeGreaterThan(1);
  });

  it('says that a run is being left while its status can still be read', () => {
    const heard: unknown[] = [];
    rig.session.runLeaving$.subscribe((reason) => heard.push([reason, ...standing()]));
    rig.play(3);
    rig.session.restart();
    rig.play(2);
    rig.session.close();
    rig.session.close();
    expect(heard).toEqual([
      ['restart', 'running', 3],
      ['leave', 'ready', 0],
      ['leave', 'running', 2],
    ]);
    expect(rig.workers.map(({ isTerminated }) => isTerminated)).toEqual([true, true]);
  });

  describe('that is offered a saved run late', () => {
    let offers: Subject<SavedRun>;

    beforeEach(() => {
      offers = new Subject();
      rig.session.open(rig.request(), offers.pipe(startWith(null)));
    });

    it('takes it, with its id and seed, in place of a run that has not begun', () => {
      offers.next(saved);
      expect(standing()).toEqual(['paused', 7]);
      expect(rig.engine.setup()).toEqual(jasmine.objectContaining({ id: 'saved', seed: 9 }));
    });

    it('leaves alone a run that has begun', () => {
      rig.session.start();
      offers.next(saved);
      expect(standing()).toEqual(['running', 0]);
    });

    it('does not load it into the next game', () => {
      rig.session.open(rig.request());
      offers.next(saved);
      expect(standing()).toEqual(['ready', 0]);
    });
  });

  describe('that is retried', () => {
    function retryAfter(message?: string) {
      rig.session.open(rig.request(), of(saved));
      rig.worker.fail(message);
      rig.session.retry();
    }

    it('offers the saved run again if the worker could not be loaded', () => {
      retryAfter();
      expect(standing()).toEqual(['paused', 7]);
    });

    it('starts a new run if the worker threw', () => {
      retryAfter('TypeError');
      expect(standing()).toEqual(['ready', 0]);
    });
  });

  it('shows any tick of a replay, and cannot restart it', () => {
    rig.session.open({ ...rig.request(), kind: 'watch', replay: saved.replay });
    rig.session.seek(2);
    rig.session.restart();
    expect(standing()).toEqual(['paused', 2]);
    rig.session.advance(6, 1);
    expect(standing()).toEqual(['running', 6]);
  });
});
