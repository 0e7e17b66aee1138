import { TestBed } from '@angular/core/testing';
import { SettingsService } from '@app/data/settings/settings.service';
import { AppearanceService } from '@app/stage/appearance.service';
import { rigWithEvents } from '../testing/raise-events';
import { CueVibration } from './cue-vibration';

describe('CueVibration', () => {
  let game: ReturnType<typeof rigWithEvents>;
  let vibrate: jasmine.Spy;
  let hasBeenActive: jasmine.Spy;

  const device = (query: 'isTouchScreen' | 'prefersStillness', matches: boolean) =>
    Object.assign(TestBed.inject(AppearanceService), { [query]: () => matches });

  function play(kind: 'play' | 'autopilot') {
    const cues = { foodEaten: 'eat', wallCollision: 'crash' } as const;
    game.rig.play(1, { kind, screen: { ...game.rig.screen, cues, people: 1 } });
  }

  beforeEach(() => {
    vibrate = spyOn(navigator, 'vibrate');
    hasBeenActive = spyOnProperty(UserActivation.prototype, 'hasBeenActive').and.returnValue(true);
    game = rigWithEvents(CueVibration);
    device('isTouchScreen', true);
    play('play');
  });

  it('buzzes lightly for a meal and longer for a crash', () => {
    game.raise('foodEaten');
    game.raise('wallCollision');
    expect(vibrate.calls.allArgs()).toEqual([[[15]], [[90, 40, 140]]]);
  });

  it('is still for a bot', () => {
    game.raise('foodEaten', 1);
    game.raise('wallCollision', 1);
    expect(vibrate).not.toHaveBeenCalled();
  });

  const REASONS: Record<string, () => unknown> = {
    'for the autopilot': () => play('autopilot'),
    'when it is switched off': () => TestBed.inject(SettingsService).change({ vibration: false }),
    'under reduced motion': () => device('prefersStillness', true),
    'without a touch screen': () => device('isTouchScreen', false),
    'before the first gesture': () => hasBeenActive.and.returnValue(false),
  };
  for (const [when, arrange] of Object.entries(REASONS)) {
    it(`is still ${when}`, () => {
      arrange();
      game.raise('foodEaten');
      expect(vibrate).not.toHaveBeenCalled();
    });
  }
});
