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

describe('full screen', () => {
  it('pauses a game when it ends, and not when it begins', () => {
    const rig = new SessionRig([AutoPause]);
    const fullscreenElement = spyOnProperty(document, 'fullscreenElement');
    rig.play(1);
    const phases = [document.documentElement, null].map((element) => {
      fullscreenElement.and.returnValue(element);
      document.dispatchEvent(new Event('fullscreenchange'));
      return rig.session.phase();
    });
    expect(phases).toEqual(['running', 'paused']);
  });
});
