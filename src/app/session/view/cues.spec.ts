import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ResultsService } from '@app/data/results/results.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { classic } from '@app/screens/snake/classic';
import { injectCues } from './cues';

describe('the cue for a new best', () => {
  const BEST = 5;

  /** The scores at which it comes, in a run that is taken up at the first of them. */
  function cuedAt(...scores: number[]) {
    TestBed.configureTestingModule({
      providers: [{ provide: ResultsService, useValue: { bestOf: () => BEST } }],
    });
    const engine = TestBed.inject(GameEngineService);
    const worker = jasmine.createSpyObj('Worker', ['postMessage', 'terminate']);
    engine.open(() => worker);
    engine.load({ id: 'run', settings: {}, seed: 1, autopilot: false });

    const cued: number[] = [];
    TestBed.runInInjectionContext(() => injectCues(signal(classic.open({}).screen!))).subscribe(
      () => cued.push(engine.status().scores[0]!),
    );
    scores.forEach((score, index) => {
      const events = index === 0 ? [{ name: 'paused', reason: 'restored' }] : [];
      const status = { scores: [score], outcome: null };
      worker.onmessage({ data: { runId: 'run', status, events } });
    });
    return cued;
  }

  it('comes once in a resumed run that passes the best', () => {
    expect(cuedAt(4, 5, 6, 7)).toEqual([6]);
  });

  it('does not come again in a resumed run that holds the best already', () => {
    expect(cuedAt(5, 6, 7)).toEqual([]);
  });
});
