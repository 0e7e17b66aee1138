import { range } from '@engine/lists';
import { quietly } from '@engine/pipeline';
import { eventNames } from '@engine/testing/pictures';
import { tagged } from '../../core/cell';
import { perform } from '../../core/rules';
import type { SnakeState } from '../../core/state';
import { CLASSIC } from '../../presets';
import type { SnakeSettings } from '../../settings';
import { snakeGame } from '../../snake-game';
import { choiceOf } from '../../testing/choice';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';
import { ICE } from '../ice/ice-floor';
import { WALL } from '../shared/maze-walls';
import { rectangle } from '../shared/quarters';
import { MOUTH } from '../tunnels/tunnels';
import { isLeftAfter, ringAfter } from './rings';
import { RING, RING_TICKS, RING_WARNING_TICKS } from './shrink';

const LEGEND = { X: RING.cell, '=': WALL.cell, '~': ICE.cell, O: tagged(MOUTH.cell, 1) };

function closingIn(
  ticksLeft: number,
  picture: string,
  changes: Partial<SnakeSettings> = {},
): SnakeState {
  const state = fromPicture(picture, { shrink: true, ...changes }, LEGEND);
  return { ...state, shrinking: { rings: 0, ticksLeft, holes: [] } };
}

const AT_THE_EDGE = `
  . . . . . . . *
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . t > . . . . .`;

describe('the shrinking ring', () => {
  it('takes food and floors, cuts a body, leaves a tunnel, and opens a lane through a maze', () => {
    const closed = step(
      closingIn(
        1,
        `
      . . . = . . ~ *
      . . . = . . . .
      . . . = . . . O
      o o > . . . # .
      o . . . . . . .
      o o t . . . . .
      . . . = . . . .
      . . . = . . . .`,
      ),
    );
    expect(closed.events).toEqual([
      { name: 'ringClosed', rings: 1 },
      { name: 'tailCrushed', player: 0, at: { x: 0, y: 3 }, segments: 4 },
    ]);
    expect(closed.state.foods).toEqual([]);
    expectPicture(
      closed,
      `
      X X X X X X X X
      X . . . . . . X
      X . . = . . . O
      X t o > . . . X
      X . . . . . . X
      X . . . . . . X
      X . . . . . . X
      X X X X X X X X`,
      LEGEND,
    );
    expect(snakeGame.view(closed.state).shrinking?.ticksLeft).toBeNull();
  });

  it('warns of its cells for twelve ticks', () => {
    const state = closingIn(RING_WARNING_TICKS + 1, AT_THE_EDGE);
    expect(snakeGame.view(state).warnings).toEqual([]);
    const warned = step(state);
    expect(eventNames(warned)).toEqual(['ringWarned']);
    expect(snakeGame.view(warned.state).warnings?.length).toBe(28);
  });

  it('crushes a head, with wrapping edges too, and leaves its snake whole', () => {
    const { state } = step(closingIn(1, AT_THE_EDGE, { edges: 'wrap' }));
    expect(state.outcome?.cause).toBe('crushed');
    expect(state.board[7]!.filter((value) => value === RING.cell).length).toBe(6);
  });

  it('crushes two heads at once, for a tie', () => {
    const { state } = step(closingIn(1, AT_THE_EDGE.replace('. . *', 'W . *')));
    expect(state.outcome?.result).toBe('tie');
  });

  it('closes over a crushed snake that starts again elsewhere', () => {
    const { state } = step(closingIn(1, AT_THE_EDGE, { lives: 2 }));
    expect(state.outcome).toBeNull();
    expect(state.board[7]!.every((value) => value === RING.cell)).toBeTrue();
  });

  it('is not flipped into at the last moment', () => {
    const picture = `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . > * . . . .
      . t o . . . . .`;
    const eventsIn = (ticks: number) => eventNames(step(closingIn(ticks, picture, { flip: true })));
    expect(eventsIn(9)).toContain('flipped');
    expect(eventsIn(2)).not.toContain('flipped');
  });

  it('waits for a head that outlives it', () => {
    const state = closingIn(1, AT_THE_EDGE);
    const rules = { ...rulesIn(state), strike: quietly<SnakeState> };
    expect(perform(rules.tick, state, rules).state.shrinking).toEqual({
      rings: 0,
      ticksLeft: 6,
      holes: [],
    });
  });

  it('counts the cells of a crushed snake as wall, since a revival would leave them to close', () => {
    const { state } = step(closingIn(1, AT_THE_EDGE));
    const holes = state.shrinking!.holes.map(({ x, y }) => state.board[y]![x]!);
    expect(holes.length).toBeGreaterThan(0);
    expect(holes.every(rulesIn(state).isBarrier)).toBeTrue();
  });

  it('is left in time by computer players', () => {
    for (const strength of ['easy', 'medium', 'hard'] as const)
      expect(choiceOf(strength, closingIn(1, AT_THE_EDGE))).toBe('up');
  });

  it('first closes after forty ticks', () => {
    const start = snakeGame.start({ ...CLASSIC, width: 64, shrink: true, crash: 'stop' }, 1);
    expect(wait(start, 20).state.shrinking).toEqual({
      rings: 0,
      ticksLeft: RING_TICKS - 20,
      holes: [],
    });
  });

  it('goes on along the longer side, down to six cells or seven', () => {
    expect(range(11).map((rings) => ringAfter(CLASSIC, rings).length)).toEqual([
      78, 70, 62, 54, 46, 12, 12, 12, 12, 0, 0,
    ]);
    expect(
      rectangle({ x: 0, y: 0 }, CLASSIC).filter((cell) => isLeftAfter(CLASSIC, 9, cell)).length,
    ).toBe(7 * 6);
  });
});
