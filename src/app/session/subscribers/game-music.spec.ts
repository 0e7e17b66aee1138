import { TestBed } from '@angular/core/testing';
import type { Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { until } from '@app/shared/testing/until';
import { MusicPerformance } from '@app/stage/sound/music/music-performance';
import { studio, useStudio } from '@app/stage/sound/testing/recording';
import { SessionRig } from '../testing/session-rig';
import { GameMusic } from './game-music';

describe('GameMusic', () => {
  let rig: SessionRig;
  let fadeTo: jasmine.Spy<MusicPerformance['fadeTo']>;

  const change = (settings: Partial<Settings>) => TestBed.inject(SettingsService).change(settings);

  function gain() {
    TestBed.tick();
    return fadeTo.calls.mostRecent()?.args[0] ?? 0;
  }

  beforeEach(async () => {
    useStudio(() => studio(1));
    fadeTo = spyOn(MusicPerformance.prototype, 'fadeTo');
    rig = new SessionRig([GameMusic]);
    change({ music: true, volume: 1 });
    rig.play(1);
    await until(() => document.dispatchEvent(new KeyboardEvent('keyup')) && gain() > 0);
  });

  it('plays on unbroken while the game runs, at the volume', () => {
    const stop = spyOn(MusicPerformance.prototype, 'stop').and.callThrough();
    rig.pass(5);
    change({ volume: 0.5 });
    expect(gain()).toBe(0.25);
    expect(stop).not.toHaveBeenCalled();
  });

  it('fades out for a pause, and comes back', () => {
    rig.session.pause();
    expect(gain()).toBe(0);
    rig.session.resumeAtOnce();
    expect(gain()).toBe(1);
  });

  const ENDINGS: Record<string, () => unknown> = {
    'the game ends': () => rig.pass(50),
    'the game is left': () => rig.session.close(),
    'the sound is muted': () => change({ muted: true }),
    'it is switched off': () => change({ music: false }),
    'the tab is hidden': () => {
      spyOnProperty(document, 'hidden').and.returnValue(true);
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  for (const [when, end] of Object.entries(ENDINGS)) {
    it(`fades out when ${when}`, () => {
      end();
      expect(gain()).toBe(0);
    });
  }
});
