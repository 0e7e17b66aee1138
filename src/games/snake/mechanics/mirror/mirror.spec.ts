import { range } from '@engine/lists';
import { eventNames } from '@engine/testing/pictures';
import { placeSnake } from '../../core/body';
import { clashesIn } from '../../core/clashes';
import { pointing } from '../../core/floor';
import { scoresOf } from '../../core/snake';
import type { SnakeState } from '../../core/state';
import { CLASSIC, RETRO } from '../../presets';
import { snakeGame } from '../../snake-game';
import { choiceOf } from '../../testing/choice';
import { hasRunway } from '../../testing/fairness';
import { expectPicture, fromPicture, rulesIn, step, turn, wait } from '../../testing/picture';
import { ARROW } from '../arrows';
import { MAZE } from '../shared/maze-walls';
import { newSnake, reflected } from '../shared/new-snakes';
import { mirror } from './mirror';

/** Gives each snake of a picture its twin. They are all single heads. */
function mirrored(picture: string, changes = {}): SnakeState {
  const legend = { D: pointing(ARROW.cell, 'down') };
  const start = fromPicture(picture, { mirror: true, ...changes }, legend);
  return start.snakes.reduce<SnakeState>(
    (state, { body, direction }, owner) => {
      const pose = reflected(state.settings, { head: body[0]!, heading: direction! });
      const twin = { ...newSnake(pose, owner), direction: pose.heading, isMirrored: true } as const;
      const board = placeSnake(state.board, twin, owner);
      return { ...state, board, snakes: [...state.snakes, twin] };
    },
    { ...start, snakes: start.snakes.map((snake, owner) => ({ ...snake, owner })) },
  );
}

describe('a mirror', () => {
  it('makes a twin copy each move, the other way round', () => {
    const start = mirrored('> . . . .\n. . . . .\n. . . . .');
    expectPicture(step(step(start).state, 'down'), '. . . . .\n. v . ^ .\n. . . . .');
  });

  it('lengthens both at a meal of either, for one score', () => {
    const fed = step(mirrored('> . . . .\n. . . * .'));
    expectPicture(fed, 't > . . .\n. . . < t');
    expect(eventNames(fed)).toEqual(['foodEaten', 'twinFed']);
    expect(scoresOf(fed.state)).toEqual([1]);
  });

  it('ends the game when the twin crashes', () => {
    const { state } = step(mirrored('> . . . .\n. . . # .'));
    expect(state.outcome).toEqual({ result: 'lost', winner: null, cause: 'wall' });
    expect(state.snakes.map(({ crash }) => crash)).toEqual(['wall', 'wall']);
  });

  it('has the two meet head-on at the centre, and across a wrapping edge', () => {
    expect(wait(mirrored('> . . . .'), 2).state.outcome?.cause).toBe('headOn');
    expect(step(mirrored('< . . .', { edges: 'wrap' })).state.outcome?.cause).toBe('headOn');
  });

  it('puts no food at the very centre, where neither could eat it', () => {
    const start = mirrored('> . .\n. . .\n. . .', { food: 1 });
    const places = range(40).map((seed) => step({ ...start, seed }).state.foods[0]!.at);
    expect(places).not.toContain({ x: 1, y: 1 });
  });

  it('turns both where an arrow turns one', () => {
    const turned = wait(mirrored('> D . . .\n. . . . .\n. . . . .', { arrows: true }), 2);
    expect(turned.state.snakes.map(({ direction }) => direction)).toEqual(['down', 'up']);
  });

  it('flips both at a meal of either', () => {
    const picture = '. > * . . .\n. . . . . .';
    expectPicture(step(mirrored(picture, { flip: true })), '. < t . . .\n. . . t > .');
  });

  it('steers only the twin of the player whose key it is', () => {
    const start = mirrored('> . . . . .\n. . . . . .\nE . . . . .\n. . . . . .');
    const { snakes } = step(start, turn('up', 1)).state;
    expect(snakes.map(({ direction }) => direction)).toEqual(['right', 'up', 'left', 'down']);
  });

  it('starts up to eight snakes with runways, in every maze of the smallest sizes', () => {
    const sizes = [8, 9, 10].flatMap((width) => [8, 9, 10].map((height) => ({ width, height })));
    const games = sizes.flatMap((size) =>
      MAZE.options.flatMap((maze) =>
        range(4).map((opponents) => ({ ...CLASSIC, ...size, maze, opponents, mirror: true })),
      ),
    );
    for (const settings of games) {
      const state = snakeGame.start(settings, 1);
      expect(state.snakes.length).toBe(2 * (settings.opponents + 1));
      for (const snake of state.snakes) hasRunway(state, rulesIn(state), snake);
    }
  });

  it('starts two rivals as mirror images, back to back with their twins', () => {
    const state = snakeGame.start({ ...CLASSIC, mirror: true, players: 2 }, 1);
    expect(state.snakes.map(({ body, direction }) => [body[0]!.x, body[0]!.y, direction])).toEqual([
      [6, 6, 'up'],
      [18, 6, 'up'],
      [18, 9, 'down'],
      [6, 9, 'down'],
    ]);
  });

  it('cannot join a fixed opening', () => {
    const clashes = clashesIn({ ...RETRO, mirror: true } as typeof RETRO, [mirror]);
    expect(clashes.map(({ code }) => code)).toEqual(['openingMisfit']);
  });

  it('has a computer player mind the twin, and feed it', () => {
    const empty = '. . . . . . .';
    const withLastRow = (row: string) => mirrored(['> . . . . . .', empty, empty, row].join('\n'));
    expect(choiceOf('medium', withLastRow('. . . . . # .'))).toBe('down');
    expect(choiceOf('medium', withLastRow('. . . . . * .'))).toBe('right');
  });
});
