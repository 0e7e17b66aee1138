import { TestBed } from '@angular/core/testing';
import { countingGame } from '@engine/testing/counting-game';
import { GameEngineService } from './game-engine.service';
import { FakeWorker } from './testing/fake-worker';
import { CHECK_MS, SILENT_CHECKS } from './watchdog';

const PATIENCE_MS = (SILENT_CHECKS + 1) * CHECK_MS;

describe('the watch on a worker', () => {
  let engine: GameEngineService;
  let postMessage: jasmine.Spy;
  let isHidden: jasmine.Spy;

  beforeEach(() => {
    jasmine.clock().install();
    isHidden = spyOnProperty(document, 'hidden').and.returnValue(false);
    const worker = new FakeWorker({ game: countingGame });
    postMessage = spyOn(worker, 'postMessage').and.callThrough();
    engine = TestBed.inject(GameEngineService);
    engine.open(worker.create);
    engine.load({ id: 'run', settings: { interval: 100, endsAt: 10 }, seed: 1, autopilot: false });
  });

  afterEach(() => {
    engine.close();
    jasmine.clock().uninstall();
  });

  it('lets a game wait for its player for any time, and passes on no answer', () => {
    const heard = jasmine.createSpy();
    engine.reports$.subscribe(heard);
    jasmine.clock().tick(100 * PATIENCE_MS);
    expect([engine.problem(), engine.phase()]).toEqual([null, 'ready']);
    expect(heard).not.toHaveBeenCalled();
  });

  it('reports a worker that stops answering, and takes that back if it was only slow', () => {
    postMessage.and.stub();
    jasmine.clock().tick(PATIENCE_MS - 1);
    expect(engine.problem()).toBeNull();
    jasmine.clock().tick(1);
    expect([engine.failure(), engine.phase()]).toEqual(['It does not answer.', null]);

    postMessage.and.callThrough();
    engine.send({ type: 'ping' });
    expect([engine.failure(), engine.phase()]).toEqual([null, 'ready']);
  });

  it('does not count the time in a hidden tab', () => {
    postMessage.and.stub();
    isHidden.and.returnValue(true);
    jasmine.clock().tick(100 * PATIENCE_MS);
    isHidden.and.returnValue(false);
    jasmine.clock().tick(PATIENCE_MS - 1);
    expect(engine.problem()).toBeNull();
  });

  it('ends with the worker', () => {
    engine.close();
    jasmine.clock().tick(2 * PATIENCE_MS);
    expect(engine.problem()).toBeNull();
  });
});
