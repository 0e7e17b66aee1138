import { TestBed } from '@angular/core/testing';
import type { Settings } from '@app/data/settings/settings';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Cue } from '@app/game/cue';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { SoundService } from './sound.service';
import { TUNES } from './tunes';

describe('SoundService', () => {
  let context: OfflineAudioContext;

  const pressKey = () => void document.dispatchEvent(new KeyboardEvent('keyup'));

  /** The loudest sample of a cue, rendered without a loudspeaker. */
  async function peakOf(cue: Cue, settings: Partial<Settings> = {}, begin = pressKey) {
    context = new OfflineAudioContext(1, 8000, 8000);
    spyOnProperty(context, 'state').and.returnValue('running');
    TestBed.resetTestingModule().configureTestingModule({
      providers: [new FakeStorage().provider()],
    });
    TestBed.inject(SettingsService).change(settings);
    const sound = TestBed.inject(SoundService);
    begin();
    sound.play(cue);
    return Math.max(...(await context.startRendering()).getChannelData(0).map(Math.abs));
  }

  beforeEach(() => {
    spyOn(window, 'AudioContext').and.callFake(function () {
      return context;
    } as never);
  });

  it('makes an audible sound that does not clip for every cue', async () => {
    for (const cue of Object.keys(TUNES) as Cue[]) {
      const peak = await peakOf(cue, { volume: 1 });
      expect(peak).withContext(cue).toBeGreaterThan(0.05);
      expect(peak).withContext(cue).toBeLessThan(0.5);
    }
  });

  it('follows the volume, and is silent when muted', async () => {
    expect(
      (await peakOf('eat', { volume: 0.5 })) / (await peakOf('eat', { volume: 1 })),
    ).toBeCloseTo(0.25, 2);
    expect(await peakOf('eat', { muted: true })).toBe(0);
  });

  it('sounds for a gamepad, which makes no gesture, once the page has had one', async () => {
    const hasBeenActive = spyOnProperty(UserActivation.prototype, 'hasBeenActive');
    const peakWhen = (wasClicked: boolean) =>
      peakOf('eat', {}, () => void hasBeenActive.and.returnValue(wasClicked));
    expect(await peakWhen(false)).toBe(0);
    expect(await peakWhen(true)).toBeGreaterThan(0);
  });
});

describe('SoundService on a suspended context', () => {
  let sound: SoundService;
  let resume: jasmine.Spy;
  let notesStarted: jasmine.Spy;
  let now: jasmine.Spy;

  /** Ends a swipe, and waits for the context to resume. */
  async function swipe() {
    document.dispatchEvent(new Event('touchend'));
    await resume.calls.mostRecent().returnValue;
  }

  beforeEach(() => {
    const context = new OfflineAudioContext(1, 8000, 8000);
    resume = spyOn(context, 'resume').and.resolveTo();
    notesStarted = spyOn(OscillatorNode.prototype, 'start').and.callThrough();
    now = spyOn(performance, 'now').and.returnValue(0);
    spyOn(window, 'AudioContext').and.callFake(function () {
      return context;
    } as never);
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
    sound = TestBed.inject(SoundService);
  });

  it('is unlocked by a swipe, and then plays only the latest cue', async () => {
    await swipe();
    for (const cue of Object.keys(TUNES) as Cue[]) sound.play(cue);
    sound.play('eat');
    expect(notesStarted).not.toHaveBeenCalled();
    await swipe();
    expect(notesStarted).toHaveBeenCalledTimes(TUNES.eat.notes.length);
  });

  it('drops a cue whose moment has passed', async () => {
    await swipe();
    sound.play('eat');
    now.and.returnValue(1000);
    await swipe();
    expect(notesStarted).not.toHaveBeenCalled();
  });
});
