import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import { GameEngineService } from '@app/game/game-engine.service';
import type { OpeningProblem } from '@app/game/replay-problems';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { decodeReplay, encodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import { VerificationService } from './verification.service';

describe('verifying a replay, with the real workers', () => {
  let goldens: Record<string, { code: string; scores: number[]; ticks: number }>;
  let service: VerificationService;

  const visit = (queryParams: object) => TestBed.inject(Router).navigate([], { queryParams });

  async function verdict() {
    await until(() => service.state().status !== 'checking');
    return service.state();
  }

  async function verdictOn(query: object) {
    await visit(query);
    service = TestBed.inject(VerificationService);
    return verdict();
  }

  async function verified(name: string) {
    const state = await verdictOn({ run: goldens[name]!.code });
    if (state.status !== 'verified') throw new Error(JSON.stringify(state));
    return state.verified;
  }

  beforeAll(async () => (goldens = await jsonFixture('replays/golden.json')));

  beforeEach(() => {
    TestBed.configureTestingModule({
      providers: [provideRouter([]), new FakeStorage().provider(), VerificationService],
    });
  });

  it('finds the score by playing, and leaves the page’s own engine alone', async () => {
    const { summary, request } = await verified('classic-fast');
    expect(summary.status.scores).toEqual(goldens['classic-fast']!.scores);
    expect(request.normalisedAddress).toBe('classic?speed=fast');
    expect(TestBed.inject(GameEngineService).setup()).toBeNull();
  });

  it('follows the address, and lets only a lone snake be raced', async () => {
    const raceable: boolean[] = [];
    for (const name of ['glide-slow', 'glide-two', 'stacker']) {
      raceable.push((await verified(name)).canBeRaced);
    }
    expect(raceable).toEqual([true, false, false]);
  });

  it('lets a run under earlier rules be raced if the latest give it the same start', async () => {
    const raceable: boolean[] = [];
    for (const name of [
      'classic-slow',
      'siege',
      'custom-maze',
      'custom-cross',
      'custom-cross-v2',
    ]) {
      raceable.push((await verified(name)).canBeRaced);
    }
    expect(raceable).toEqual([true, true, true, false, true]);
  });

  const forgeries: [Partial<Replay>, OpeningProblem][] = [
    [{ address: { mode: 'golf', query: {} } }, { code: 'unknownMode', mode: 'golf' }],
    [
      { address: { mode: 'classic', query: { speed: 'warp' } } },
      { code: 'badAddress', parameter: 'speed' },
    ],
    [
      { address: { mode: 'classic', query: { speed: 'insane' } } },
      { code: 'wrongSettings', title: 'Classic' },
    ],
    [{ address: { mode: 'stacker', query: {} } }, { code: 'wrongGame' }],
    [{ ticks: 100_000 }, { code: 'stepAfterEnd' }],
  ];
  for (const [change, problem] of forgeries) {
    it(`refuses one with ${JSON.stringify(change)}, and ends its worker`, async () => {
      const { replay } = await decodeReplay(goldens['classic-slow']!.code);
      const run = await encodeReplay({ ...replay!, ...change });
      expect(await verdictOn({ run })).toEqual({ status: 'refused', problem });
      expect(service.engine.setup()).toBeNull();
    });
  }

  const missing: [object, OpeningProblem][] = [
    [{}, { code: 'empty' }],
    [{ id: 'elsewhere' }, { code: 'notKept' }],
    [{ file: '1' }, { code: 'fileClosed' }],
  ];
  for (const [query, problem] of missing) {
    it(`says why there is no replay at ${JSON.stringify(query)}`, async () => {
      expect(await verdictOn(query)).toEqual({ status: 'refused', problem });
    });
  }

  it('can be cancelled, and tried again', async () => {
    await visit({ run: goldens['retro']!.code });
    service = TestBed.inject(VerificationService);
    service.cancel();
    expect(service.state()).toEqual({ status: 'cancelled' });
    service.retry();
    expect((await verdict()).status).toBe('verified');
  });

  it('ends its worker with the page', async () => {
    await verified('retro');
    const terminate = spyOn(Worker.prototype, 'terminate').and.callThrough();
    TestBed.resetTestingModule();
    expect(terminate).toHaveBeenCalledTimes(1);
  });
});
