import { TestBed } from '@angular/core/testing';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { firstValueFrom, toArray } from 'rxjs';
import type { PlayRequest } from '../session-request';
import { SessionRig } from '../testing/session-rig';
import { MAX_WAIT_MS, ResumeService } from './resume.service';
import { RunRecorder } from './run-recorder';

describe('the runs on offer', () => {
  let rig: SessionRig;

  /** On the next visit: the length of each run that is offered, or null for a new one. */
  async function offered(changes: Partial<PlayRequest> = {}) {
    rig = new SessionRig([], rig.storage);
    const offers$ = TestBed.inject(ResumeService).offersFor(rig.request(changes));
    return (await firstValueFrom(offers$.pipe(toArray()))).map((run) => run && run.replay.ticks);
  }

  beforeEach(() => (rig = new SessionRig([RunRecorder])));

  it('are a new run for a new player, whose library is not opened', async () => {
    expect(await offered()).toEqual([null]);
    expect((await indexedDB.databases()).map(({ name }) => name)).not.toContain(
      rig.storage.runDatabase,
    );
  });

  it('are an unfinished race only against its own ghost', async () => {
    const race = (ghostId: string) => ({ kind: 'race', contest: null, seed: 7, ghostId }) as const;
    rig.play(3, race('a'));
    rig.session.close();
    expect([await offered(race('a')), await offered(race('b'))]).toEqual([[3], [null]]);
  });

  describe('after a run was left', () => {
    beforeEach(async () => {
      rig.play(3, { seed: 7 });
      rig.session.close();
      await TestBed.inject(RunLibraryService).all();
    });

    it('are that run, with no new one before it', async () => {
      expect(await offered()).toEqual([3]);
    });

    it('are that run when its game has gained a setting', async () => {
      const screen = { ...rig.screen, settings: { interval: 100, endsAt: 50, ice: false } };
      expect(await offered({ screen })).toEqual([3]);
    });

    it('are a new run at once and that run later, if its flag was lost', async () => {
      rig.storage.items.clear();
      expect(await offered()).toEqual([null, 3]);
    });

    it('are that run for its own seed, and a new one for another', async () => {
      expect([await offered({ seed: 7 }), await offered({ seed: 8 })]).toEqual([[3], [null]]);
    });

    it('are a new run at another address, in a race, and for the autopilot', async () => {
      expect(await offered({ normalisedAddress: 'counting?speed=fast' })).toEqual([null]);
      expect(await offered({ kind: 'race', contest: null, ghostId: 'a' })).toEqual([null]);
      expect(await offered({ kind: 'autopilot' })).toEqual([null]);
    });

    it('are a new run meanwhile, if the library is slow', () => {
      spyOn(RunLibraryService.prototype, 'unfinished').and.returnValue(
        new Promise(() => undefined),
      );
      const offers: unknown[] = [];
      jasmine.clock().withMock(() => {
        TestBed.inject(ResumeService)
          .offersFor(rig.request())
          .subscribe((offer) => offers.push(offer));
        jasmine.clock().tick(MAX_WAIT_MS - 1);
        expect(offers).toEqual([]);
        jasmine.clock().tick(1);
      });
      expect(offers).toEqual([null]);
    });

    it('are a new run if the library fails', async () => {
      spyOn(RunLibraryService.prototype, 'unfinished').and.rejectWith(new Error('Broken'));
      expect(await offered()).toEqual([null]);
    });
  });
});
