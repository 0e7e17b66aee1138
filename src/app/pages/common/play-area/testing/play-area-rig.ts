/** A play area with a real game in it, on a clock that the test moves. */
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { GameEngineService } from '@app/game/game-engine.service';
import { chosenGame, type Mode } from '@app/game/mode';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { GameSession } from '@app/session/game-session';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import type { Game, GameTypes } from '@engine/game';
import type { Frame } from '@engine/runtime/protocol';
import { PlayArea } from '../play-area';

export class PlayAreaRig {
  fixture!: ComponentFixture<PlayArea>;
  worker!: FakeWorker<GameTypes>;
  readonly frames: Frame[] = [];

  static async create() {
    const providers = [provideRouter([]), new FakeStorage().provider(), GameSession];
    await TestBed.configureTestingModule({ imports: [PlayArea], providers }).compileComponents();
    const rig = new PlayAreaRig();
    TestBed.inject(GameEngineService).frames$.subscribe((frame) => rig.frames.push(frame));
    return rig;
  }

  get frame() {
    return this.frames.at(-1)!;
  }

  /** The inputs that steps have taken. */
  get logged() {
    return this.frames.flatMap(({ logged }) => logged.map(({ input }) => input));
  }

  open(mode: Mode, game: Game) {
    this.worker = new FakeWorker({ game });
    const screen = { ...mode.open({}).screen!, createWorker: this.worker.create };
    const chosen = chosenGame(mode, { mode: 'game', query: {} }, screen);
    this.fixture = TestBed.createComponent(PlayArea);
    this.fixture.componentRef.setInput('request', { ...chosen, kind: 'play', seed: 7 });
    TestBed.tick();
  }

  press(code: string, key = '') {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
    TestBed.tick();
  }

  pass(ms: number) {
    this.worker.clock.advance(ms);
    TestBed.tick();
  }
}
