import { range } from './lists';
import { drawBelow, shuffle, stream, type Random } from './random';

function draws(start: Random, count: number, bound: number) {
  let random = start;
  return range(count).map(() => {
    const [value, next] = drawBelow(random, bound);
    random = next;
    return value;
  });
}

function expectEven(values: unknown[], kinds: number) {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) {
    expect(Math.abs((count * kinds) / values.length - 1)).toBeLessThan(0.1);
  }
}

describe('seeded random numbers', () => {
  it('differ between seeds and between streams of one seed', () => {
    const streams = [
      stream(0),
      stream(1),
      stream(0, 0),
      stream(0, 1),
      stream(0, 0, 1),
      stream(0, 1, 0),
    ];
    expect(new Set(streams.map((random) => draws(random, 8, 1000).join())).size).toBe(6);
  });

  it('are even along one stream', () => {
    expectEven(draws(stream(7), 20_000, 10), 10);
  });

  it('are even across the first draws of neighbouring streams', () => {
    expectEven(
      range(20_000).map((key) => drawBelow(stream(7, key), 10)[0]),
      10,
    );
  });

  it('shuffle into every order equally often', () => {
    expectEven(
      range(12_000).map((seed) => shuffle(stream(seed), [1, 2, 3])[0].join()),
      6,
    );
  });
});
