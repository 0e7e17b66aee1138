import type { Sound } from '@app/game/sound';
import { SoundService } from '@app/stage/sound/sound.service';
import { range } from '@engine/lists';
import { rigWithEvents } from '../testing/raise-events';
import { CueSounds, STREAK_GAP_MS } from './cue-sounds';

describe('CueSounds', () => {
  const OWN: Sound = [{ wave: 'noise', hertz: 500, seconds: 0.1, level: 1 }];
  let game: ReturnType<typeof rigWithEvents>;
  let play: jasmine.Spy<SoundService['play']>;
  let now: number;

  function pitchOfMeal({ afterMs = 1000, player = 0 } = {}) {
    now += afterMs;
    game.raise('foodEaten', player);
    return play.calls.mostRecent().args[1];
  }

  beforeEach(() => {
    now = 0;
    spyOn(performance, 'now').and.callFake(() => now);
    play = spyOn(SoundService.prototype, 'play');
    game = rigWithEvents(CueSounds);
    const cues = { foodEaten: 'eat', wallCollision: { cue: 'crash', sound: OWN } } as const;
    game.rig.play(1, { screen: { ...game.rig.screen, cues } });
  });

  it('raises quick meals along a scale, up to a ceiling', () => {
    expect(range(10).map(() => pitchOfMeal())).toEqual([0, 2, 4, 7, 9, 12, 14, 16, 16, 16]);
  });

  it('falls back after a gap, and in a new game', () => {
    pitchOfMeal();
    expect([pitchOfMeal({ afterMs: STREAK_GAP_MS }), pitchOfMeal()]).toEqual([0, 2]);
    game.rig.session.restart();
    expect(pitchOfMeal()).toBe(0);
  });

  it('keeps a streak for each player', () => {
    expect([0, 0, 1, 0].map((player) => pitchOfMeal({ player }))).toEqual([0, 2, 0, 4]);
  });

  it('plays an event’s own sound in place of the usual one, and raises only meals', () => {
    pitchOfMeal();
    game.raise('wallCollision');
    expect(play.calls.allArgs()).toEqual([
      ['eat', 0],
      [OWN, 0],
    ]);
  });
});
