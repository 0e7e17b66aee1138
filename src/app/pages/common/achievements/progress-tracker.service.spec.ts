import { TestBed } from '@angular/core/testing';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { AwardsService } from '@app/data/progress/awards.service';
import { LifetimeService } from '@app/data/progress/lifetime.service';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { customScreen } from '@app/screens/snake/custom';
import { mixIn } from '@app/screens/snake/mix';
import { SessionRig } from '@app/session/testing/session-rig';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { LogWriter } from '@engine/replay/log-writer';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeView } from '@games/snake/core/state';
import { snakeGame } from '@games/snake/snake-game';
import { of } from 'rxjs';
import { ProgressTrackerService } from './progress-tracker.service';
import { reportProgress } from './report-progress';

/** A visit in which the tracker is loaded from the start. */
function visit(storage = new FakeStorage()) {
  const rig = new SessionRig([], storage);
  const tracker = TestBed.inject(ProgressTrackerService);
  const frames: Frame[] = [];
  rig.engine.frames$.subscribe((frame) => {
    frames.push(frame);
    tracker.take(rig.session.request()!, frame);
  });
  return { rig, frames };
}

const counts = (game = 'counting') => TestBed.inject(LifetimeService).figures()[game]?.counts;

/** The run that some frames belong to, as it would be offered for resuming. */
function savedRun({ engine, session }: SessionRig, frames: Frame[]) {
  const { id, settings, seed } = engine.setup()!;
  const { rules, tick: ticks } = frames.at(-1)!;
  const writer = new LogWriter();
  for (const { logged } of frames) writer.add(logged);
  const { address } = session.request()!;
  const replay = { rules, address, settings, seed, autopilot: false, ticks, log: writer.log };
  return of({ id, branch: 'branch', replay });
}

describe('ProgressTrackerService', () => {
  it('writes nothing in mid-play, and all of a run that is left', () => {
    const { rig } = visit();
    rig.play(10);
    expect(rig.storage.items.size).toBe(0);
    rig.session.close();
    TestBed.tick();
    visit(rig.storage);
    expect(counts()).toEqual({ games: 1, ms: 1000 });
  });

  it('counts a resumed run once, even from an earlier step, and nothing when it is shown again', () => {
    const first = visit();
    first.rig.play(10);
    const early = savedRun(first.rig, first.frames);
    first.rig.pass(5);
    first.rig.session.pause();

    const { rig, frames } = visit(first.rig.storage);
    const finish = () => {
      rig.session.open(rig.request(), early);
      rig.session.resumeAtOnce();
      rig.pass(40);
      expect(rig.session.phase()).toBe('over');
    };
    finish();
    expect(counts()).toEqual({ games: 1, ms: 5000 });
    rig.session.open(rig.request(), savedRun(rig, frames));
    finish();
    expect(counts()).toEqual({ games: 1, ms: 5000 });
  });

  it('counts a meal that is undone and eaten again once, over a reload too', () => {
    const screen = {
      ...customScreen(mixIn({ turnbased: '1', edges: 'wrap' })),
      createWorker: () => new FakeWorker({ game: snakeGame }).create(),
    };
    const changes = { screen, seed: 7, address: { mode: 'custom', query: {} } };
    const eat = ({ rig, frames }: ReturnType<typeof visit>) => {
      for (let moves = 0; moves < 50 && rig.engine.status().scores[0] === 0; moves++) {
        const { snakes, foods } = frames.at(-1)!.view as SnakeView;
        const direction = snakes[0]!.head.y === foods[0]!.at.y ? 'right' : 'down';
        rig.session.input({ type: 'turn', player: 0, direction });
      }
      expect(rig.engine.status().scores).toEqual([1]);
      rig.session.input({ type: 'undo' });
      expect(rig.engine.status().scores).toEqual([0]);
    };
    const first = visit();
    first.rig.session.open(first.rig.request(changes));
    eat(first);
    eat(first);
    first.rig.session.pause();
    const saved = savedRun(first.rig, first.frames);

    const second = visit(first.rig.storage);
    second.rig.session.open(second.rig.request(changes), saved);
    second.rig.session.resumeAtOnce();
    eat(second);
    expect(counts('custom')?.foods).toBe(1);
  });

  it('announces an achievement for stars that are recorded after the end', async () => {
    const { rig } = visit();
    rig.play(50);
    const adventure = TestBed.inject(AdventureProgressService);
    for (const level of '1234567') adventure.recordWin(`1-${level}`, { stars: [0, 1, 2] });
    TestBed.tick();
    expect(Object.keys(TestBed.inject(AwardsService).achievements.saved())).toEqual([
      'rising-star',
    ]);
    const spoken = () => document.querySelector('app-notice-bar[aria-live]')!.textContent;
    await until(() => spoken() !== '');
    expect(spoken()).toContain('Achievement: Rising star');
  });
});

describe('reportProgress', () => {
  it('has a whole game counted that ended before the tracker came, but not the autopilot’s or a test', async () => {
    const rig = new SessionRig();
    TestBed.runInInjectionContext(() => reportProgress(rig.session));
    rig.play(50, { kind: 'autopilot' });
    rig.play(50, { kind: 'test' });
    rig.play(50);
    rig.session.close();
    expect(counts()).toBeUndefined();
    await until(() => counts() !== undefined);
    expect(counts()).toEqual({ games: 1, ms: 5000 });
  });
});
