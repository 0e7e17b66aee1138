import * as fc from 'fast-check';
import { eventNames } from '@engine/testing/pictures';
import { ballBox } from './ball';
import { breaker } from './breaker';
import { Brick, mostOverlappedBrick } from './bricks';
import { LEVELS } from './levels';
import type { Ball, BreakerState } from './model';
import { ball, checkBalls, LAUNCH, play, position, START } from './testing/positions';

describe("Breaker's ball", () => {
  const velocity = ({ dx, dy }: Ball) => [dx, dy];

  it('has a radius of 7', () => {
    expect(ballBox({ x: 7, y: 7 })).toEqual({ left: 0, top: 0, right: 14, bottom: 14 });
  });

  it('rests on the paddle, and goes with it', () => {
    expect(play(START, 50, { type: 'aim', x: 90 }).state.balls).toEqual([
      jasmine.objectContaining({ x: 90, y: 533 }),
    ]);
  });

  it('is launched at (0, −4), once', () => {
    const launched = play(START, 1, LAUNCH);
    expect(launched.ball).toEqual(jasmine.objectContaining({ x: 208, y: 529, dx: 0, dy: -4 }));
    expect(launched.events).toEqual([{ name: 'launched', at: { x: 208, y: 533 } }]);
    expect([START.isServing, launched.state.isServing]).toEqual([true, false]);
    expect(play(launched.state, 1, LAUNCH).events).toEqual([]);
  });

  it('moves by its velocity each tick', () => {
    const { x, y } = play(position([ball(200, 300, -5, 3)]), 10).ball;
    expect([x, y]).toEqual([150, 330]);
  });

  it('bounces off the sides and the top', () => {
    const bounces = [ball(9, 300, -6, 4), ball(407, 300, 6, -4), ball(200, 9, 2, -4)].map((one) =>
      play(position([one]), 1),
    );
    expect(bounces.map((played) => velocity(played.ball))).toEqual([
      [6, 4],
      [-6, -4],
      [2, 4],
    ]);
    expect(bounces.flatMap(eventNames)).toEqual(['wallHit', 'wallHit', 'wallHit']);
  });

  // The brick covers x = 64 to 96 and y = 45 to 60.
  const faces = [
    { face: 'bottom', before: ball(80, 69, 2, -4), after: [2, 4] },
    { face: 'top', before: ball(80, 36, 2, 4), after: [2, -4] },
    { face: 'left', before: ball(55, 52, 5, -3), after: [-5, -3] },
    { face: 'right', before: ball(105, 52, -5, 3), after: [5, 3] },
  ];
  for (const { face, before, after } of faces) {
    it(`bounces off the ${face} face of a brick`, () => {
      const played = play(position([before], 'w . r'), 1);
      expect(velocity(played.ball)).toEqual(after);
      expect(played.events).toEqual([{ name: 'brickBroken', at: { x: 80, y: 52 }, points: 6 }]);
    });
  }

  it('breaks only the brick that it hits most, at a seam', () => {
    expect(play(position([ball(62, 69, 0, -4)], '. w r'), 3).scores).toEqual([1]);
    expect(play(position([ball(66, 69, 0, -4)], '. w r'), 3).scores).toEqual([6]);
  });

  it('hits a brick once, even on its very corner', () => {
    const played = play(position([ball(55, 69, 4, -4)], 'w . ='), 3);
    expect(eventNames(played)).toEqual(['brickHit']);
  });

  describe('with no brick broken', () => {
    const orbit = position([ball(208, 20, 0, 4)], 'w . . . . . #');

    it('has dx nudged by one at its next bounce after 1,000 ticks', () => {
      expect(play(orbit, 999).ball.dx).toBe(0);
      expect(Math.abs(play(orbit, 1010).ball.dx)).toBe(1);
    });

    it('is not nudged in mid-air, nor beyond ±6', () => {
      const idle = position([{ ...ball(380, 300, 6, 3), idle: 1000 }]);
      expect(play(idle, 4).ball.dx).toBe(6);
      expect(play(idle, 6).ball.dx).toBe(-5);
    });

    it('starts counting again at a broken brick', () => {
      const idle = position([{ ...ball(80, 69, 0, -4), idle: 1000 }], 'w . r');
      expect(play(idle, 1).ball).toEqual(jasmine.objectContaining({ dx: 0, idle: 0 }));
    });
  });

  for (const speed of [3, 4, 5]) {
    describe(`at speed ${speed}, from anywhere in any level,`, () => {
      /** A level with some, or nearly all, of its breakable bricks gone. */
      const walls = fc
        .tuple(fc.constantFrom(...LEVELS), fc.constantFrom(1, 2, 5, 40), fc.nat(39))
        .map(([{ bricks }, keepOneIn, shift]) =>
          bricks.map((row, y) =>
            row.map((brick, x) =>
              brick === Brick.Gold || (x * 7 + y * 3 + shift) % keepOneIn === 0
                ? brick
                : Brick.None,
            ),
          ),
        );
      const balls = fc
        .tuple(
          fc.integer({ min: 7, max: 409 }),
          fc.integer({ min: 7, max: 300 }),
          fc.integer({ min: -6, max: 6 }),
          fc.constantFrom(speed, -speed),
        )
        .map((values) => ball(...values));
      const positions = fc
        .tuple(walls, balls, fc.nat())
        .filter(([bricks, one]) => !mostOverlappedBrick(bricks, ballBox(one)))
        .map(([bricks, one, random]): BreakerState => ({ ...position([one]), bricks, random }));

      it('never ends a tick inside a brick or outside the walls', () => {
        const staysClear = fc.property(positions, (start) => {
          let state = start;
          for (let tick = 0; tick < 400; tick++) {
            state = breaker.step(state, [{ type: 'aim', x: state.balls[0]!.x }]).state;
            if (state.ending) return;
            checkBalls(state);
          }
        });
        expect(() => fc.assert(staysClear, { seed: speed, numRuns: 40 })).not.toThrow();
      });

      it("is back at the paddle's height, or has broken a brick, within 5,000 ticks", () => {
        const comesBack = fc.property(positions, (start) => {
          let state = start;
          for (let tick = 0; tick < 5000; tick++) {
            const next = breaker.step(state, []);
            state = next.state;
            if (state.balls[0]!.y >= 533 - speed || eventNames(next).includes('brickBroken'))
              return true;
          }
          return false;
        });
        expect(() => fc.assert(comesBack, { seed: speed, numRuns: 100 })).not.toThrow();
      });
    });
  }
});
