import { TestBed } from '@angular/core/testing';
import type { Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { SoundService } from './sound.service';
import { Synthesiser } from './synthesiser';
import { peakOf, samplesOf, studio, useStudio } from './testing/recording';

describe('SoundService', () => {
  let context: OfflineAudioContext;
  let sound: SoundService;
  let hasBeenActive: jasmine.Spy;

  const swipe = () => void document.dispatchEvent(new Event('touchend'));

  function open(settings: Partial<Settings> = {}) {
    context = studio(1);
    TestBed.resetTestingModule().configureTestingModule({
      providers: [new FakeStorage().provider()],
    });
    TestBed.inject(SettingsService).change(settings);
    sound = TestBed.inject(SoundService);
  }

  async function peakWith(settings: Partial<Settings>) {
    open(settings);
    swipe();
    await until(sound.synthesiser);
    sound.play([{ wave: 'sine', hertz: 440, seconds: 0.2, level: 1 }]);
    return peakOf(await samplesOf(context));
  }

  beforeEach(() => {
    useStudio(() => context);
    hasBeenActive = spyOnProperty(UserActivation.prototype, 'hasBeenActive').and.returnValue(false);
    spyOn(performance, 'now').and.returnValue(0);
  });

  it('follows the volume, and is silent when muted', async () => {
    const full = await peakWith({ volume: 1 });
    expect((await peakWith({ volume: 0.5 })) / full).toBeCloseTo(0.25, 2);
    expect(await peakWith({ muted: true })).toBe(0);
  });

  it('sounds for a gamepad, which makes no gesture, once the page has had one', async () => {
    open();
    sound.play('eat');
    expect(window.AudioContext).not.toHaveBeenCalled();
    hasBeenActive.and.returnValue(true);
    sound.play('eat');
    await until(sound.synthesiser);
    expect(peakOf(await samplesOf(context))).toBeGreaterThan(0);
  });

  it('plays only the latest of the sounds that came while it was starting', async () => {
    const play = spyOn(Synthesiser.prototype, 'play');
    open({ volume: 1 });
    swipe();
    sound.play('tap');
    sound.play('eat', 2);
    await until(sound.synthesiser);
    expect(play).toHaveBeenCalledOnceWith('eat', { semitones: 2, gain: 1 });
  });

  it('holds a sound while the context is suspended, until a swipe resumes it', async () => {
    const play = spyOn(Synthesiser.prototype, 'play');
    await peakWith({});
    play.calls.reset();
    const state = spyOnProperty(context, 'state').and.returnValue('suspended');
    sound.play('eat');
    swipe();
    expect(play).not.toHaveBeenCalled();
    state.and.returnValue('running');
    await until(() => play.calls.any());
    expect(play).toHaveBeenCalledTimes(1);
  });

  it('drops a sound whose moment has passed', async () => {
    open();
    sound.play('eat');
    (performance.now as jasmine.Spy).and.returnValue(1000);
    swipe();
    await until(sound.synthesiser);
    expect(peakOf(await samplesOf(context))).toBe(0);
  });
});
