import { TestBed } from '@angular/core/testing';
import { gameAt, hasSettingsOf } from '@app/catalogue/game-at';
import { HandlingService } from '@app/data/handling/handling.service';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { stacker } from '@app/screens/stacker/stacker';
import { GameSession } from '@app/session/game-session';
import { DEFAULT_HANDLING } from '@games/stacker/handling';
import { stacker as stackerGame } from '@games/stacker/stacker';
import { PlayAreaRig } from './testing/play-area-rig';

const INSTANT = { ...DEFAULT_HANDLING, repeatRate: 0 };

describe('Stacker in the play area', () => {
  let rig: PlayAreaRig;

  const settings = () => TestBed.inject(GameEngineService).setup()?.settings;
  function choose(handling: object) {
    TestBed.inject(HandlingService).change(handling);
    TestBed.tick();
  }

  beforeEach(async () => {
    rig = await PlayAreaRig.create();
    rig.open(stacker, stackerGame);
    TestBed.tick();
  });

  it('gives a waiting game the latest handling, and leaves the default out', () => {
    expect(settings()).toEqual({});
    choose(INSTANT);
    expect(settings()).toEqual({ handling: INSTANT });
    choose(DEFAULT_HANDLING);
    expect(settings()).toEqual({});
  });

  it('keeps a begun game and its handling through a change, which the next game has', () => {
    rig.press('ArrowUp');
    rig.press('Escape');
    const { runId } = rig.frame;
    choose(INSTANT);
    expect([rig.frame.runId, rig.frame.phase, settings()]).toEqual([runId, 'paused', {}]);
    TestBed.inject(GameSession).restart();
    expect(settings()).toEqual({ handling: INSTANT });
  });

  it('leaves V to what a player had put on it, and has the half turn on B', () => {
    const stored = TestBed.inject(SettingsService);
    stored.change({ keys: { mute: ['KeyV'] } });
    rig.press('KeyV');
    rig.press('KeyB');
    expect([stored.value().muted, rig.logged]).toEqual([true, ['halfTurn']]);
  });

  it('takes a replay with any handling, and none of another of its games', async () => {
    const { screen } = await gameAt({ mode: 'stacker', query: { game: 'sprint' } });
    const rules = { game: 'stacker', version: 1 };
    expect(hasSettingsOf(screen, { goal: 'sprint', handling: INSTANT }, rules)).toBeTrue();
    expect(() => hasSettingsOf(screen, { handling: INSTANT }, rules)).toThrow();
  });
});
