import { TestBed } from '@angular/core/testing';
import { CoverService } from '@app/shared/cover/cover.service';
import { SessionRig } from '../testing/session-rig';
import { AutoPause } from './auto-pause';

describe('covering the page', () => {
  for (const [kind, phase] of [
    ['play', 'paused'],
    ['autopilot', 'running'],
  ] as const) {
    it(`leaves a session of the kind “${kind}” ${phase}`, () => {
      const rig = new SessionRig([AutoPause]);
      rig.play(1, { kind });
      TestBed.inject(CoverService).add();
      TestBed.tick();
      expect(rig.session.phase()).toBe(phase);
    });
  }
});
