import { GameEngineService } from '@app/game/game-engine.service';
import { FakeWorker } from '@app/game/testing/fake-worker';
import type { Frame } from '@engine/runtime/protocol';
import { pilotsFor } from '@games/snake/pilots';
import { DEFAULT_MIX, settingsOf, type Mix } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { demoOf, ENDING_MS, STALL_MS, THINKING_MS } from './demo';

describe('a demo', () => {
  let engine: GameEngineService;

  beforeEach(() => {
    jasmine.clock().install();
    engine = new GameEngineService();
  });

  afterEach(() => {
    engine.close();
    jasmine.clock().uninstall();
  });

  function watch(changes: Partial<Mix>) {
    const worker = new FakeWorker({ game: snakeGame, pilotsFor });
    const frames: Frame[] = [];
    engine.open(worker.create);
    const settings = settingsOf({ ...DEFAULT_MIX, width: 10, height: 10, ...changes });
    const watching = demoOf(engine, settings, 7).subscribe((frame) => frames.push(frame));
    const games = () => new Set(frames.map(({ runId }) => runId)).size;
    return { clock: worker.clock, watching, games, latest: () => frames.at(-1)! };
  }

  it('is played by the computer, and starts again a moment after its end', () => {
    const { clock, games, latest } = watch({ goal: 2 });
    clock.advance(10_000);
    expect(latest().status.outcome?.result).toBe('won');
    jasmine.clock().tick(ENDING_MS - 1);
    expect(games()).toBe(1);
    jasmine.clock().tick(1);
    expect([games(), latest().phase]).toEqual([2, 'running']);
  });

  it('starts again when nobody scores', () => {
    const { games } = watch({});
    jasmine.clock().tick(STALL_MS);
    expect(games()).toBe(2);
  });

  it('makes the moves of a game that has no clock', () => {
    const { latest } = watch({ turnbased: true });
    jasmine.clock().tick(3 * THINKING_MS);
    expect(latest().tick).toBe(3);
  });

  it('rests while nobody watches', () => {
    watch({}).watching.unsubscribe();
    expect(engine.phase()).toBe('paused');
  });
});
