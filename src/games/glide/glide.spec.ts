import * as fc from 'fast-check';
import * as v from 'valibot';
import { DIRECTIONS, OPPOSITE, type Direction, type Point } from '@engine/geometry';
import { describeConformance } from '@engine/testing/conformance';
import { segmentBoxes } from './body';
import { glide } from './glide';
import { ARENA, SPEEDS, type GlideInput, type GlideState } from './model';
import { lengthOf, play, spineOf, turn } from './testing/positions';

const speeds = fc.constantFrom(...SPEEDS);
const turns = fc
  .tuple(fc.constantFrom(...DIRECTIONS), fc.constantFrom(0, 1))
  .map(([direction, player]) => turn(direction, player));

describe('Glide', () => {
  const alone = glide.start({ speed: 'normal', players: 1 }, 7);
  const together = glide.start({ speed: 'normal', players: 2 }, 7);

  it('has an arena of 550 by 405, and 60 ticks a second', () => {
    expect(ARENA).toEqual({ width: 550, height: 405 });
    expect(glide.interval(alone)! * 60).toBeCloseTo(1000);
  });

  it('starts a snake 10 wide and 100 long, heading up from (275, 200)', () => {
    expect(spineOf(alone)).toBe('275,200 275,290');
    expect(alone.snakes.map(({ direction }) => direction)).toEqual(['up']);
    expect(segmentBoxes(alone.snakes[0]!)).toEqual([
      { left: 270, top: 195, right: 280, bottom: 295 },
    ]);
  });

  it('starts two snakes at (175, 200) and (375, 200), each with a score', () => {
    expect(spineOf(together, 0)).toBe('175,200 175,290');
    expect(spineOf(together, 1)).toBe('375,200 375,290');
    expect(glide.status(together)).toEqual({ scores: [0, 0], outcome: null });
  });

  it('moves 1, 2 or 3 units a tick', () => {
    const heads = SPEEDS.map(
      (speed) => play(glide.start({ speed, players: 1 }, 7), 1).state.snakes[0]!.spine[0]!.y,
    );
    expect(heads).toEqual([199, 198, 197]);
  });

  it("begins at either player's first direction key", () => {
    for (const direction of DIRECTIONS) {
      expect(glide.begins(together, turn(direction, 0))).toBeTrue();
      expect(glide.begins(together, turn(direction, 1))).toBeTrue();
    }
    expect(glide.begins(alone, turn('left', 1))).toBeFalse();
  });

  it('refuses settings and inputs that it does not have', () => {
    expect(v.is(glide.settingsSchema, { speed: 'insane', players: 1 })).toBeFalse();
    expect(v.is(glide.settingsSchema, { speed: 'slow', players: 3 })).toBeFalse();
    expect(v.is(glide.inputSchema, turn('up', 2))).toBeFalse();
  });

  it('keeps its seed out of the view', () => {
    expect(Object.keys(glide.view(alone))).toEqual(['snakes', 'apple', 'bites']);
  });
});

describe('Mirroring a two-player position of Glide', () => {
  const flip = ({ x, y }: Point) => ({ x: ARENA.width - x, y });
  const flipWay = (way: Direction) => (way === 'left' || way === 'right' ? OPPOSITE[way] : way);
  const flipInput = ({ player, direction }: GlideInput) => turn(flipWay(direction), 1 - player);

  /** The position in a mirror, with the players swapped. */
  const mirrored = (state: GlideState): GlideState => ({
    ...state,
    apple: state.apple && flip(state.apple),
    snakes: state.snakes.toReversed().map((snake) => ({
      ...snake,
      spine: snake.spine.map(flip),
      direction: flipWay(snake.direction),
      turns: snake.turns.map(flipWay),
      crash: snake.crash && { ...snake.crash, at: flip(snake.crash.at) },
    })),
  });

  it('mirrors the result of every tick', () => {
    const causes = new Set<string>();
    const moves = fc.array(fc.tuple(turns, fc.integer({ min: 1, max: 15 })), { minLength: 40 });
    const games = fc.property(speeds, fc.nat(99), moves, (speed, meeting, script) => {
      // The snakes first head for each other and for an apple between them.
      const start = { ...glide.start({ speed, players: 2 }, 1), apple: { x: 275, y: 200 } };
      const slow = play({ ...start, speed: 'slow' }, meeting, turn('right', 0), turn('left', 1));
      let state: GlideState = { ...slow.state, speed };
      for (const [input, ticks] of script) {
        for (let tick = 0; tick < ticks && !glide.status(state).outcome; tick++) {
          const inputs = tick === 0 ? [input] : [];
          const real = play(state, 1, ...inputs);
          const image = play(mirrored(state), 1, ...inputs.map(flipInput));
          if (JSON.stringify(image.state.snakes) !== JSON.stringify(mirrored(real.state).snakes)) {
            throw new Error('The snakes differ');
          }
          state = real.state;
          if (!real.outcome) continue;
          const { winner, cause } = real.outcome;
          expect(image.outcome).toEqual({
            ...real.outcome,
            winner: winner === null ? null : 1 - winner,
          });
          causes.add(cause);
        }
      }
    });
    fc.assert(games, { seed: 1, numRuns: 100 });
    expect([...causes]).toEqual(jasmine.arrayContaining(['wall', 'self', 'snake', 'headOn']));
  });
});

describeConformance('Glide', {
  game: glide,
  settings: fc.record({ speed: speeds, players: fc.constantFrom(1 as const, 2 as const) }),
  input: turns,
  gap: 8,
  runs: 10,
  invariant({ snakes }) {
    for (const snake of snakes) {
      if (lengthOf(snake) + snake.toGrow !== 100 + snake.score) throw new Error('Wrong length');
    }
  },
});
