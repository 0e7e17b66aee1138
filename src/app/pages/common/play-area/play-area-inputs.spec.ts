import { PlatformLocation } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { ResultsService } from '@app/data/results/results.service';
import { PendingSavesService } from '@app/data/runs/pending-saves.service';
import { SettingsService } from '@app/data/settings/settings.service';
import { breaker } from '@app/screens/breaker/breaker';
import { escape } from '@app/screens/escape/escape';
import { glide } from '@app/screens/glide/glide';
import { classic } from '@app/screens/snake/classic';
import { coins } from '@app/screens/snake/coins';
import { stacker } from '@app/screens/stacker/stacker';
import { COUNTDOWN_MS, GameSession } from '@app/session/game-session';
import { SETTLE_MS } from '@app/session/settling';
import type { Game } from '@engine/game';
import { breaker as breakerGame } from '@games/breaker/breaker';
import { escape as escapeGame } from '@games/escape/escape';
import { glide as glideGame } from '@games/glide/glide';
import { snakeGame } from '@games/snake/snake-game';
import { stacker as stackerGame } from '@games/stacker/stacker';
import { PlayAreaRig } from './testing/play-area-rig';

describe('input in the play area', () => {
  let rig: PlayAreaRig;
  let session: GameSession;

  beforeEach(async () => {
    rig = await PlayAreaRig.create();
    session = TestBed.inject(GameSession);
  });

  function crash(mode = classic) {
    rig.open(mode, snakeGame);
    rig.press('ArrowUp');
    rig.pass(5000);
    expect(session.phase()).toBe('over');
  }

  describe('at a result', () => {
    beforeEach(() => jasmine.clock().install());
    afterEach(() => jasmine.clock().uninstall());

    const MASHES = {
      Space: () => rig.press('Space'),
      R: () => rig.press('KeyR'),
      'a key that means nothing': () => rig.press('KeyU'),
      'the key that quits': () => rig.press('KeyX'),
      'a tap': () =>
        document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true })),
    };
    for (const [name, mash] of Object.entries(MASHES)) {
      it(`settles only once ${name} has stopped`, () => {
        const quit = spyOn(session, 'quit');
        crash(coins);
        for (let count = 0; count < 4; count++) {
          mash();
          jasmine.clock().tick(SETTLE_MS - 1);
        }
        expect([session.phase(), session.isSettled()]).toEqual(['over', false]);
        expect(quit).not.toHaveBeenCalled();
        jasmine.clock().tick(1);
        rig.press('KeyR');
        expect(session.phase()).toBe('ready');
      });
    }

    it('settles only once a gamepad’s A has stopped', async () => {
      const a = { pressed: false };
      const pad = { index: 0, axes: [], buttons: [a] };
      spyOn(navigator, 'getGamepads').and.returnValue([pad as never]);
      crash();
      const phases: unknown[] = [];
      for (const gapMs of [300, 300, 300, SETTLE_MS]) {
        jasmine.clock().tick(gapMs);
        for (a.pressed of [true, true, false, false]) await new Promise(requestAnimationFrame);
        phases.push(session.phase());
      }
      expect(phases).toEqual(['over', 'over', 'over', 'ready']);
    });
  });

  it('starts Stacker at Space, and drops only at the next', () => {
    rig.open(stacker, stackerGame);
    rig.press('Space');
    rig.pass(100);
    expect([session.phase(), rig.logged]).toEqual(['running', []]);
    rig.press('Space');
    rig.pass(100);
    expect(rig.logged).toEqual(['drop']);
  });

  it('starts, pauses and resumes Coins at either Enter', () => {
    rig.open(coins, snakeGame);
    const phases = ['Enter', 'NumpadEnter', 'Enter'].map((code) => {
      rig.press(code, 'Enter');
      return session.phase();
    });
    expect(phases).toEqual(['running', 'paused', 'running']);
  });

  describe('from the number pad', () => {
    const GAMES = { classic, glide, breaker, stacker, escape };
    const RULES: Record<string, Game> = {
      classic: snakeGame,
      glide: glideGame,
      breaker: breakerGame,
      stacker: stackerGame,
      escape: escapeGame,
    };
    for (const [name, mode] of Object.entries(GAMES)) {
      it(`steers ${name} as the arrow that it means`, () => {
        const input = spyOn(session, 'input');
        rig.open(mode, RULES[name]!);
        rig.press('ArrowLeft', 'ArrowLeft');
        rig.press('Numpad4', 'ArrowLeft');
        const [byArrow, byPad] = input.calls.allArgs();
        expect([input.calls.count(), byPad]).toEqual([2, byArrow]);
      });
    }

    it('does what the key itself is bound to, before what it means', () => {
      const settings = TestBed.inject(SettingsService);
      settings.change({ keys: { mute: ['Numpad8'] } });
      rig.open(classic, snakeGame);
      rig.press('Numpad8', 'ArrowUp');
      expect([session.phase(), settings.value().muted]).toEqual(['ready', true]);
    });
  });

  describe('while Breaker stands still', () => {
    const TOGGLE = { type: 'toggleGifts' };
    const gifts = () => document.querySelector<HTMLElement>('[aria-label="Gifts"]')!;
    const standing = () => {
      TestBed.tick();
      return [session.phase(), gifts().ariaPressed];
    };

    beforeEach(() => rig.open(breaker, breakerGame));

    it('shows a switch of gifts without starting, and logs it at the start', () => {
      gifts().click();
      expect(standing()).toEqual(['ready', 'false']);
      session.start();
      rig.pass(50);
      expect([standing(), rig.logged]).toEqual([['running', 'false'], [TOGGLE]]);
    });

    it('keeps a switch made in a pause, through a countdown and another pause, and logs it once', () => {
      for (const code of ['Enter', 'KeyP', 'KeyG', 'KeyG', 'KeyG']) rig.press(code);
      expect(standing()).toEqual(['paused', 'false']);
      for (const code of ['KeyP', 'KeyP', 'KeyP']) rig.press(code);
      expect([standing(), rig.frame.tick]).toEqual([['running', 'false'], 0]);
      rig.pass(COUNTDOWN_MS + 50);
      expect(standing()).toEqual(['running', 'false']);
      expect(rig.logged.filter((input) => JSON.stringify(input).includes('Gifts'))).toEqual([
        TOGGLE,
      ]);
    });

    it('forgets the switch at a restart', () => {
      for (const code of ['Enter', 'KeyP', 'KeyG', 'KeyR']) rig.press(code);
      expect(standing()).toEqual(['ready', 'true']);
    });

    it('launches from where the paddle was last aimed', () => {
      for (const x of [300, 80]) session.input({ type: 'aim', x });
      expect(session.phase()).toBe('ready');
      rig.press('Space');
      rig.pass(10);
      expect(rig.logged).toEqual([{ type: 'aim', x: 80 }, { type: 'launch' }]);
    });
  });

  describe('that comes back to a result', () => {
    function comeBack() {
      rig.fixture.destroy();
      rig.open(classic, snakeGame);
    }

    beforeEach(() => crash());

    it('shows the same run again, and saves nothing', () => {
      const { runId, tick, view } = rig.frame;
      const saves = [
        spyOn(TestBed.inject(ResultsService), 'save'),
        spyOn(TestBed.inject(PendingSavesService), 'persist'),
      ];
      comeBack();
      comeBack();
      expect(session.phase()).toBe('over');
      expect(rig.frame).toEqual(jasmine.objectContaining({ runId, tick, view, events: [] }));
      for (const save of saves) expect(save).not.toHaveBeenCalled();
    });

    it('has a new game once the player has gone on from it', () => {
      session.restart();
      comeBack();
      expect(session.phase()).not.toBe('over');
    });

    it('has a new game in a new entry of the history', () => {
      const location = TestBed.inject(PlatformLocation);
      location.pushState(null, '', location.href);
      comeBack();
      expect(session.phase()).not.toBe('over');
    });
  });
});
