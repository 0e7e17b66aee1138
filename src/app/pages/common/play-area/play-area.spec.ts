import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { provideRouter } from '@angular/router';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { chosenGame, type Mode } from '@app/game/mode';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { breaker } from '@app/screens/breaker/breaker';
import { escape } from '@app/screens/escape/escape';
import { glide } from '@app/screens/glide/glide';
import { classic } from '@app/screens/snake/classic';
import { coins } from '@app/screens/snake/coins';
import { custom } from '@app/screens/snake/custom';
import { retro } from '@app/screens/snake/retro';
import { siege } from '@app/screens/snake/siege';
import { stacker } from '@app/screens/stacker/stacker';
import { GameSession } from '@app/session/game-session';
import type { Query } from '@app/shared/address/param';
import { CoverService } from '@app/shared/cover/cover.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { countRenders } from '@app/shared/testing/render-counter';
import { SoundService } from '@app/stage/sound/sound.service';
import type { Game, GameTypes } from '@engine/game';
import { breaker as breakerGame } from '@games/breaker/breaker';
import { escape as escapeGame } from '@games/escape/escape';
import { glide as glideGame } from '@games/glide/glide';
import { snakeGame } from '@games/snake/snake-game';
import { stacker as stackerGame } from '@games/stacker/stacker';
import { PlayArea } from './play-area';

/** Its first food lies straight to the right of the start. */
const SEED = 257;
const TICK_MS = 125;

describe('the play area', () => {
  let fixture: ComponentFixture<PlayArea>;
  let worker: FakeWorker<GameTypes>;
  let storage: FakeStorage;

  const area = (): HTMLElement => fixture.nativeElement;
  const phase = () => area().dataset['phase'];
  const scores = () =>
    TestBed.inject(LeaderboardService)
      .entries('classic-normal')()
      .map(({ points }) => points);
  const head = () => {
    const cell = area().querySelector<HTMLTableCellElement>('td[data-cell="head"]')!;
    return [cell.cellIndex, (cell.parentElement as HTMLTableRowElement).rowIndex];
  };

  async function open(mode: Mode = classic, query: Query = {}, game: Game = snakeGame) {
    fixture = TestBed.createComponent(PlayArea);
    await changeTo(mode, query, game);
  }

  async function changeTo(mode: Mode, query: Query, game: Game) {
    worker = new FakeWorker({ game });
    const screen = { ...mode.open(query).screen!, createWorker: worker.create };
    fixture.componentRef.setInput('request', {
      ...chosenGame(mode, { mode: 'game', query }, screen),
      kind: 'play',
      seed: SEED,
    });
    await fixture.whenStable();
  }

  async function press(code: string, more: KeyboardEventInit = {}) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true, ...more }));
    await fixture.whenStable();
  }

  async function pass(ticks: number) {
    worker.clock.advance(ticks * TICK_MS);
    await fixture.whenStable();
  }

  async function click(text: string) {
    const loader = TestbedHarnessEnvironment.loader(fixture);
    await (await loader.getHarness(MatButtonHarness.with({ text }))).click();
  }

  beforeEach(async () => {
    storage = new FakeStorage();
    await TestBed.configureTestingModule({
      imports: [PlayArea],
      providers: [provideRouter([]), storage.provider(), GameSession],
    }).compileComponents();
  });

  it('states the goal and the keys, and waits', async () => {
    await open();
    await pass(10);
    expect([phase(), area().dataset['tick']]).toEqual(['ready', '0']);
    expect(area().textContent).toContain('Eat to grow');
    expect([...area().querySelectorAll('kbd')].map((key) => key.textContent).join('')).toBe(
      '↑←↓→WASDEscPM',
    );
  });

  it('takes two quick turns in order, and none from a key that repeats', async () => {
    await open();
    await press('ArrowRight');
    await press('KeyW');
    await press('ArrowLeft');
    await pass(2);
    await press('ArrowDown', { repeat: true });
    await pass(1);
    expect(head()).toEqual([11, 7]);
  });

  it('goes through its phases by its buttons', async () => {
    await open();
    const phases: unknown[] = [];
    for (const text of ['Start', 'Pause', 'Resume', 'Pause', 'Restart']) {
      await click(text);
      phases.push(phase());
    }
    expect(phases).toEqual(['running', 'paused', 'running', 'paused', 'ready']);
  });

  it('saves the score once when the game ends, and sounds each event', async () => {
    const play = spyOn(TestBed.inject(SoundService), 'play');
    await open();
    await press('ArrowRight');
    await pass(20);
    expect(phase()).toBe('over');
    expect(play.calls.allArgs().map(([cue]) => cue)).toEqual(['eat', 'crash']);
    fixture.destroy();
    expect(scores()).toEqual([1]);
  });

  it('cues a new best when the old one is passed', async () => {
    const play = spyOn(TestBed.inject(SoundService), 'play');
    await open(custom, { food: '10', width: '8', height: '8', edges: 'wrap' });
    const run = async (ticks: number) => {
      await press('ArrowRight');
      for (let lap = 0; lap < ticks; lap++) {
        await pass(6);
        await press('ArrowDown');
        await press('ArrowRight');
      }
      await press('KeyP');
      await press('KeyR');
    };
    await run(2);
    expect(play.calls.allArgs().flat()).not.toContain('best');
    await run(5);
    expect(play.calls.allArgs().filter(([cue]) => cue === 'best').length).toBe(1);
  });

  it('records the score and ends the worker when it is left in mid-game', async () => {
    await open();
    await press('ArrowRight');
    await pass(11);
    expect(phase()).toBe('running');
    fixture.destroy();
    expect([scores(), worker.isTerminated]).toEqual([[1], true]);
  });

  it('plays with storage blocked', async () => {
    storage.blocked = true;
    await open();
    await press('ArrowRight');
    await pass(20);
    expect(scores()).toEqual([1]);
  });

  it('lets a game’s own keys come first: in Coins, Enter pauses and a direction resumes', async () => {
    await open(coins);
    await press('ArrowRight');
    await press('Enter');
    expect(phase()).toBe('paused');
    await press('ArrowUp');
    await pass(1);
    expect([phase(), head()]).toEqual(['running', [13, 8]]);
  });

  it('lets a game’s own sign come before a general key in the same place', async () => {
    const settings = TestBed.inject(SettingsService);
    settings.change({ keys: { mute: ['Digit8'] } });
    await open(escape, {}, escapeGame);
    await press('Digit8', { key: '*', shiftKey: true });
    expect([area().dataset['tick'], settings.value().muted]).toEqual(['1', false]);
    await press('Digit8', { key: '8' });
    expect([area().dataset['tick'], settings.value().muted]).toEqual(['1', true]);
  });

  it('lets no pointer reach Restart until half a second after the pause', async () => {
    const clock = jasmine.clock().install();
    const restartAfter = (ms: number) => {
      clock.tick(ms);
      TestBed.tick();
      return getComputedStyle(area().querySelector('app-phase-buttons button + button')!)
        .pointerEvents;
    };
    try {
      await open();
      await press('ArrowRight');
      await press('KeyP');
      expect([restartAfter(499), restartAfter(1)]).toEqual(['none', 'auto']);
    } finally {
      clock.uninstall();
    }
  });

  it('does not send the release of a key that was held in another game', async () => {
    await open(stacker, {}, stackerGame);
    await press('ArrowLeft');
    await changeTo(classic, {}, snakeGame);
    const sent = spyOn(worker, 'postMessage');
    document.dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowLeft' }));
    expect(sent).not.toHaveBeenCalled();
  });

  it('lets P end a pause of Glide only if P began it', async () => {
    await open(glide, {}, glideGame);
    const phases: unknown[] = [];
    for (const code of ['KeyW', 'KeyP', 'KeyP', 'Escape', 'KeyP']) {
      await press(code);
      phases.push(phase());
    }
    expect(phases).toEqual(['running', 'paused', 'running', 'paused', 'paused']);
  });

  it('ignores the general keys in a pause of Glide, and obeys them in any other', async () => {
    const isMutedInPause = async (mode: Mode, game: Game) => {
      await open(mode, {}, game);
      for (const code of ['KeyW', 'Escape', 'KeyM']) await press(code);
      fixture.destroy();
      return TestBed.inject(SettingsService).value().muted;
    };
    expect(await isMutedInPause(glide, glideGame)).toBeFalse();
    expect(await isMutedInPause(coins, snakeGame)).toBeTrue();
  });

  it('keeps the countdown for both of two players when one of them steers', async () => {
    await open(custom, { players: '2' });
    for (const code of ['KeyW', 'KeyP', 'KeyP', 'KeyA']) await press(code);
    expect([phase(), area().dataset['tick']]).toEqual(['running', '1']);
  });

  it('offers Siege’s next level after a win, and waits there for a direction', async () => {
    const won = (settings, seed) => ({ ...snakeGame.start(settings, seed), stage: 'levelWon' });
    await open(siege, {}, { ...snakeGame, start: won });
    await click('Start');
    const status = () => area().querySelector('app-status-bar')!.textContent;
    expect(status()).toContain('You Win');
    await click('Next level');
    await pass(10);
    expect(status()).toMatch(/Target70.*Level2.*Steer to start/);
    await press('ArrowUp');
    expect(head()).toEqual([10, 7]);
  });

  it('starts Retro after two seconds, but not a game that is loading in its place', async () => {
    const clock = jasmine.clock().install();
    try {
      await open(retro);
      clock.tick(1999);
      expect(TestBed.inject(GameEngineService).phase()).toBe('ready');
      clock.tick(1);
      expect(TestBed.inject(GameEngineService).phase()).toBe('running');

      await changeTo(retro, {}, snakeGame);
      const sent = spyOn(FakeWorker.prototype, 'postMessage');
      await changeTo(classic, {}, snakeGame);
      clock.tick(2000);
      expect(sent.calls.allArgs().map(([{ type }]) => type)).toEqual(['load']);
    } finally {
      clock.uninstall();
    }
  });

  const GAMES: Record<string, [Mode, Game]> = {
    Classic: [classic, snakeGame],
    Retro: [retro, snakeGame],
    Coins: [coins, snakeGame],
    Siege: [siege, snakeGame],
    Glide: [glide, glideGame],
    Breaker: [breaker, breakerGame],
    Stacker: [stacker, stackerGame],
  };
  for (const [name, [mode, game]] of Object.entries(GAMES)) {
    it(`runs no change detection for a tick of ${name} that changes no figure`, async () => {
      TestBed.inject(SettingsService).change({ hasSteered: true });
      await open(mode, {}, game);
      await click('Start');
      await pass(2);
      const [tick, renders] = [
        area().dataset['tick'],
        await countRenders(() => fixture.whenStable()),
      ];
      for (let step = 0; step < 4; step++) await pass(1);
      expect(area().dataset['tick']).not.toBe(tick);
      expect(renders()).toBe(0);
    });
  }

  it('counts a timed bonus down without change detection', async () => {
    const bonus = { kind: 'bonus', at: { x: 0, y: 0 }, ticksLeft: 9 };
    const start = (settings, seed) => ({ ...snakeGame.start(settings, seed), foods: [bonus] });
    TestBed.inject(SettingsService).change({ hasSteered: true });
    await open(custom, { bonus: 'timed' }, { ...snakeGame, start });
    await click('Start');
    const renders = await countRenders(() => fixture.whenStable());
    await pass(3);
    expect([area().querySelector('[role="timer"]')!.textContent, renders()]).toEqual([
      'Bonus 6',
      0,
    ]);
  });

  it('leaves a gamepad’s buttons to a dialog that is open', async () => {
    const a = { pressed: false };
    spyOn(navigator, 'getGamepads').and.returnValue([
      { index: 0, axes: [], buttons: [a] } as never,
    ]);
    const pressA = async () => {
      for (a.pressed of [true, false]) {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
      await fixture.whenStable();
    };
    await open();
    const uncover = TestBed.inject(CoverService).add();
    await pressA();
    expect(phase()).toBe('ready');
    uncover();
    await pressA();
    expect(phase()).toBe('running');
  });
});
