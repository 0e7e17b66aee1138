import { cellsWhere } from '@engine/grid';
import { eventNames } from '@engine/testing/pictures';
import { Brick, brickAt, brickBox, isBreakable, pointsOf } from './bricks';
import { IMPACT_TICKS } from './impacts';
import { levelAt, LEVELS } from './levels';
import { ball, play, position } from './testing/positions';

describe("Breaker's bricks", () => {
  const cell = { x: 2, y: 3 };
  const rising = [ball(80, 69, 0, -4)];
  const hit = (symbol: string) => play(position(rising, `w . ${symbol}`), 1);

  it('are 32 by 15, and 13 fill the width', () => {
    expect(brickBox({ x: 12, y: 1 })).toEqual({ left: 384, top: 15, right: 416, bottom: 30 });
  });

  it('give 1, 2, 3, 4, 6, 7, 8 and 9 points by colour', () => {
    const points = [...'wocgrbmy'].flatMap((colour) => hit(colour).scores);
    expect(points).toEqual([1, 2, 3, 4, 6, 7, 8, 9]);
  });

  it('take two hits and give nothing, if silver', () => {
    const first = hit('=');
    const second = play({ ...first.state, balls: rising }, 1);
    expect([...eventNames(first), ...eventNames(second)]).toEqual(['brickHit', 'brickBroken']);
    expect(brickAt(second.state.bricks, cell)).toBe(Brick.None);
    expect(second.scores).toEqual([0]);
  });

  it('never break, if gold', () => {
    const played = hit('#');
    expect(eventNames(played)).toEqual(['brickHit']);
    expect(brickAt(played.state.bricks, cell)).toBe(Brick.Gold);
  });

  it('leave an impact in the view, which ages and goes', () => {
    const { state } = hit('r');
    expect(play(state, 5).state.impacts).toEqual([{ cell, brick: Brick.Red, age: 5 }]);
    expect(play(state, IMPACT_TICKS).state.impacts).toEqual([]);
  });
});

describe("Breaker's levels", () => {
  const { White, Orange, Cyan, Green, Red, Blue, Magenta, Yellow, Silver, Gold, None } = Brick;

  it('begin with three towers in rows 3 to 10', () => {
    const column = (x: number) => levelAt(1).bricks.map((row) => row[x]);
    const sky = [None, None, None];
    const underTop = [Orange, Cyan, Green, Red, Blue, Magenta, Silver];
    for (const x of [1, 2, 3, 9, 10, 11]) {
      expect(column(x)).toEqual([...sky, Yellow, Magenta, Blue, Red, Green, Cyan, Orange, White]);
    }
    expect([5, 6, 7].map(column)).toEqual(
      [White, Gold, White].map((top) => [...sky, top, ...underTop]),
    );
  });

  it('begin with 72 bricks and 332 points', () => {
    const bricks = levelAt(1)
      .bricks.flat()
      .filter((brick) => brick !== None);
    expect(bricks.length).toBe(72);
    expect(bricks.reduce((sum, brick) => sum + pointsOf(brick), 0)).toBe(332);
  });

  it('are five, all different, each 13 bricks wide with plenty to break', () => {
    expect(new Set(LEVELS.map(({ bricks }) => String(bricks))).size).toBe(5);
    for (const { bricks } of LEVELS) {
      expect(bricks.filter((row) => row.length !== 13)).toEqual([]);
      expect(cellsWhere(bricks, isBreakable).length).toBeGreaterThan(50);
    }
  });
});
