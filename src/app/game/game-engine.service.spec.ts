import { TestBed } from '@angular/core/testing';
import { until } from '@app/shared/testing/until';
import type { Direction } from '@engine/geometry';
import { CLASSIC, COINS } from '@games/snake/presets';
import type { SnakeSettings } from '@games/snake/settings';
import { firstValueFrom, take, takeUntil, toArray } from 'rxjs';
import { GameEngineService } from './game-engine.service';

// The worker with computer players plays every mode.
const createWorker = () =>
  new Worker(new URL('../../worker/snake-full.worker', import.meta.url), { type: 'module' });

describe('GameEngineService with the real worker', () => {
  let engine: GameEngineService;

  const load = (settings: SnakeSettings, id = 'run') =>
    engine.load({ id, settings: { ...settings, tick: 25 }, seed: 257, autopilot: false });
  const steer = (direction: Direction) =>
    engine.send({ type: 'input', input: { type: 'turn', player: 0, direction } });

  beforeEach(() => {
    engine = TestBed.inject(GameEngineService);
    engine.open(createWorker);
  });

  it('shows a 25×16 board of integers, ready', async () => {
    load(CLASSIC);
    const { view, phase } = await firstValueFrom(engine.frames$);
    const { board } = view as { board: number[][] };
    expect([phase, board.length, board[0]!.length]).toEqual(['ready', 16, 25]);
    expect(board.flat().every(Number.isInteger)).toBeTrue();
  });

  it('raises an event for each tick, for the food and for the wall', async () => {
    const ticks = firstValueFrom(engine.tick$.pipe(takeUntil(engine.gameOver$), toArray()));
    const food = firstValueFrom(engine.foodEaten$);
    const wall = firstValueFrom(engine.wallCollision$);
    const scores = firstValueFrom(engine.scores$.pipe(take(2), toArray()));
    load(CLASSIC);
    steer('right');

    expect((await ticks).map(({ tick }) => tick)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
    ]);
    expect((await food).player).toBe(0);
    expect((await wall).at).toEqual({ x: 25, y: 8 });
    expect(await scores).toEqual([[0], [1]]);
    expect([engine.phase(), engine.status().outcome?.cause]).toEqual(['over', 'edge']);
  });

  it('raises an event for a collision with the snake itself', async () => {
    const collision = firstValueFrom(engine.selfCollision$);
    load(COINS);
    for (const direction of ['up', 'left', 'down'] as const) steer(direction);
    expect((await collision).at).toEqual({ x: 11, y: 9 });
  });

  it('passes on nothing from a run that has been replaced', async () => {
    load(COINS, 'old');
    load(CLASSIC, 'new');
    expect((await firstValueFrom(engine.frames$)).runId).toBe('new');
  });

  it('says why when the worker throws, and works again when it is reopened', async () => {
    engine.load({ id: 'broken', settings: null, seed: 1, autopilot: false });
    await until(() => engine.failure() !== null);
    expect(engine.failure()).toContain('TypeError');

    engine.open(createWorker);
    load(CLASSIC);
    await firstValueFrom(engine.frames$);
    expect([engine.failure(), engine.phase()]).toEqual([null, 'ready']);
  });

  it('ends its worker when it is closed', () => {
    const terminate = spyOn(Worker.prototype, 'terminate').and.callThrough();
    engine.close();
    expect(terminate).toHaveBeenCalledTimes(1);
    expect(engine.phase()).toBeNull();
  });
});
