import { overlaps } from '@engine/box';
import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { appleBox, BITE_TICKS, placeApple } from './apples';
import { segmentBoxes } from './body';
import { glide } from './glide';
import { lengthOf, play, position } from './testing/positions';

describe("Glide's apple", () => {
  const at = { x: 100, y: 90 };
  const aboutToEat = { ...position('normal', '100,100 100,190'), apple: at };

  /** A snake that winds over whole rows of the arena, from y = 55 down. */
  function covering(rows: number) {
    const corners = range(rows).flatMap((row) => {
      const ends = [`20,${55 + row * 10}`, `530,${55 + row * 10}`];
      return row % 2 ? ends.reverse() : ends;
    });
    return { ...position('slow', corners.join(' ')), apple: null };
  }

  it('gives 10 points, and another appears', () => {
    const played = play(aboutToEat, 1);
    expect(played.scores).toEqual([10]);
    expect(played.events).toEqual([
      { name: 'foodEaten', player: 0, at, points: 10 },
      { name: 'foodSpawned', at: played.state.apple! },
    ]);
  });

  it('gives 10 of length', () => {
    expect(lengthOf(play(aboutToEat, 20).state.snakes[0]!)).toBe(110);
  });

  it('is eaten by the least overlap, and not by a touch', () => {
    expect(play({ ...aboutToEat, apple: { x: 109, y: 80 } }, 20).scores).toEqual([10]);
    expect(play({ ...aboutToEat, apple: { x: 110, y: 80 } }, 20).scores).toEqual([0]);
  });

  it('rewards both snakes when they reach it together', () => {
    const start = position('slow', '190,100 100,100', '210,100 300,100');
    expect(play({ ...start, apple: { x: 200, y: 100 } }, 1).scores).toEqual([10, 10]);
  });

  it('leaves a bite in the view, which ages and goes', () => {
    const bitesAfter = (ticks: number) => glide.view(play(aboutToEat, ticks).state).bites;
    expect(bitesAfter(1)).toEqual([{ player: 0, at, age: 0 }]);
    expect(bitesAfter(13)).toEqual([{ player: 0, at, age: 12 }]);
    expect(play({ ...aboutToEat, speed: 'slow' }, BITE_TICKS + 1).state.bites).toEqual([]);
  });

  it('is 10 by 10, and lies anywhere at least 50 from each edge', () => {
    const boxes = range(3000).map((seed) =>
      appleBox(glide.start({ speed: 'slow', players: 2 }, seed).apple!),
    );
    expect(appleBox(at)).toEqual({ left: 95, top: 85, right: 105, bottom: 95 });
    expect(Math.min(...boxes.map(({ left }) => left))).toBe(50);
    expect(Math.min(...boxes.map(({ top }) => top))).toBe(50);
    expect(Math.max(...boxes.map(({ right }) => right))).toBe(500);
    expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBe(355);
  });

  it('lands on no snake, even in a nearly full arena', () => {
    const crowded = covering(29);
    for (const seed of range(30)) {
      const apple = appleBox(placeApple({ ...crowded, seed }).state.apple!);
      expect(segmentBoxes(crowded.snakes[0]!).filter((body) => overlaps(body, apple))).toEqual([]);
    }
  });

  it('waits while there is no room', () => {
    const played = play(covering(31), 2);
    expect(played.state.apple).toBeNull();
    expect(eventNames(played)).toEqual([]);
  });
});
