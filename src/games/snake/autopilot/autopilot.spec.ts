import type { Point } from '@engine/geometry';
import { itemAt, range } from '@engine/lists';
import { Run } from '@engine/runtime/run';
import * as fc from 'fast-check';
import { CLASSIC, COINS, RETRO } from '../presets';
import type { SnakeSettings } from '../settings';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import { Autopilot } from './autopilot';
import { playOut } from '../testing/play-out';

const WON = { result: 'won', winner: 0, cause: 'filled' } as const;

const autopilotFor = (settings: SnakeSettings) =>
  new Autopilot(snakeGame.rulesFor(settings), settings.opening);

const fly = (settings: SnakeSettings, seed: number, maxTicks?: number) =>
  playOut(settings, seed, [autopilotFor(settings)], maxTicks);

function startRun(settings: SnakeSettings) {
  const setup = { id: 'run', settings, seed: 1, autopilot: true };
  return new Run(snakeGame, setup, [autopilotFor(settings)]);
}

/** No way of playing can be sure to fill these: see docs/autopilot.md. */
const isUnfillable = ({ width, height, edges, crash }: SnakeSettings) =>
  crash === 'stop' && edges === 'solid' && (width * height) % 2 === 1;

describe('the autopilot', () => {
  for (const [width, height] of [
    [8, 8],
    [9, 8],
    [8, 9],
    [9, 9],
  ] as const) {
    it(`always fills a ${width}×${height} board`, () => {
      const outcomes = range(20).map((n) => fly({ ...CLASSIC, width, height }, n).status.outcome);
      expect(outcomes).toEqual(range(20).map(() => WON));
    });
  }

  it('fills the board with any edges, foods, bonuses and kind of crash', () => {
    const mixes = anyMix(11)
      .map(({ width, height, edges, food, bonus, crash }) => ({
        ...CLASSIC,
        ...{ width, height, edges, food, bonus, crash },
      }))
      .filter((settings) => !isUnfillable(settings));
    fc.assert(
      fc.property(mixes, fc.nat(), (settings, seed) => {
        expect(fly(settings, seed).status.outcome).toEqual(WON);
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  it('leaves at most one cell where two odd sides and a solid tail allow no more', () => {
    for (const seed of range(10)) {
      const { view, status } = fly({ ...CLASSIC, width: 9, height: 9, crash: 'stop' }, seed);
      expect(status.outcome).not.toBeNull();
      expect(itemAt(view.snakes, 0).length).toBeGreaterThanOrEqual(80);
    }
  });

  it('takes over the openings of Retro and Coins', () => {
    for (const settings of [RETRO, COINS]) {
      const { status } = fly(settings, 1, 1000);
      expect(status.outcome).toBeNull();
      expect(status.scores[0]).toBeGreaterThan(25);
    }
  });

  it('fills a 10×10 board in fewer than 960 moves on average', () => {
    const games = range(20).map((seed) => fly({ ...CLASSIC, width: 10, height: 10 }, seed));
    expect(games.reduce((sum, { tick }) => sum + tick, 0) / games.length).toBeLessThan(960);
  });

  it('gives an input only to turn, and its inputs alone replay the game', () => {
    const settings = { ...CLASSIC, width: 9, height: 9 };
    const run = startRun(settings);
    let replayed = snakeGame.start(settings, run.setup.seed);
    const mismatches: number[] = [];
    while (!run.status.outcome) {
      const { logged, events } = run.step();
      const turns = events.filter(({ name }) => name === 'turned');
      if (turns.length !== logged.length) mismatches.push(run.tick);
      const inputs = logged.map(({ input }) => input);
      replayed = snakeGame.step(replayed, inputs).state;
    }
    expect(mismatches).toEqual([]);
    expect(snakeGame.view(replayed)).toEqual(run.view);
  });

  it('shows a plan that it then follows to the food', () => {
    const run = startRun(CLASSIC);
    run.step();
    const { plan, view } = run;
    const visited = plan.map((): Point => {
      run.step();
      return itemAt(run.view.snakes, 0).head;
    });
    expect(visited).toEqual([...plan]);
    expect(plan.at(-1)).toEqual(itemAt(view.foods, 0).at);
  });
});
