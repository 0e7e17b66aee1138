import { shotsOf, type Shot } from './shots';

describe('the shots of a GIF', () => {
  const run = (ticks: number, tickMs: number) =>
    Float64Array.from({ length: ticks + 1 }, (_, tick) => tick * tickMs);
  const lengthOf = (shots: Shot[]) =>
    shots.slice(0, -1).reduce((sum, { delayMs }) => sum + delayMs, 0);

  it('show each step of the last ten seconds for its own time, and hold the end', () => {
    const shots = shotsOf(run(400, 100), 'ending');
    expect([shots.length, shots[0], shots.at(-1)]).toEqual([
      101,
      { tick: 300, delayMs: 100 },
      { tick: 400, delayMs: 1500 },
    ]);
  });

  it('show all of a run that is shorter than that', () => {
    expect(shotsOf(run(3, 400), 'ending').map(({ tick }) => tick)).toEqual([0, 1, 2, 3]);
    expect(shotsOf(run(0, 100), 'whole')).toEqual([{ tick: 0, delayMs: 1500 }]);
  });

  it('speed a short run up twofold', () => {
    expect(lengthOf(shotsOf(run(80, 100), 'whole'))).toBe(4000);
  });

  it('fit an hour into fifteen seconds, from its first tick to its last', () => {
    const shots = shotsOf(run(216_000, 1000 / 60), 'whole');
    expect([shots[0]!.tick, shots.at(-1)!.tick]).toEqual([0, 216_000]);
    expect(shots.length).toBeLessThanOrEqual(302);
    expect(Math.abs(lengthOf(shots) - 15_000)).toBeLessThanOrEqual(20);
  });
});
