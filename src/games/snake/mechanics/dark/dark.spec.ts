import { eventNames } from '@engine/testing/pictures';
import { tagged } from '../../core/cell';
import { forecastFor } from '../../core/forecast';
import type { SnakeState } from '../../core/state';
import type { SnakeSettings } from '../../settings';
import { snakeGame } from '../../snake-game';
import { expectPicture, fromPicture, rulesIn, step, wait } from '../../testing/picture';
import { MINE } from '../mines';
import { isLit } from './lights';

const LEGEND = { B: tagged(MINE.cell, 3) };
const inTheDark = (picture: string, changes: Partial<SnakeSettings> = {}) =>
  fromPicture(picture, { dark: true, ...changes }, LEGEND);

/** The top row, with `+` for a lit cell. */
function lightOn(state: SnakeState): string {
  const { lights = [] } = snakeGame.view(state);
  return state.board[0]!.map((_, x) => (isLit(lights, x, 0) ? '+' : '-')).join(' ');
}

function forecastIn(state: SnakeState) {
  const view = snakeGame.view(state);
  return forecastFor(view, rulesIn(state), view.snakes[0]!);
}

describe('the dark', () => {
  it('is lit round each head and each food, but not round poison', () => {
    const state = inTheDark('> . . . . . * . . ! . . . . . W');
    expect(lightOn(state)).toBe('+ + + + - + + + - - - - + + + +');
  });

  it('is lit round a wrapping edge', () => {
    expect(lightOn(inTheDark('. > . . . . . . . .', { edges: 'wrap' }))).toBe(
      '+ + + + + - - - + +',
    );
  });

  it('draws back after a meal, and returns', () => {
    const fed = step(inTheDark('> * . . . . . . . . . . . . . . .'));
    expect(eventNames(fed)).toEqual(['foodEaten', 'lightFlared']);
    expect(lightOn(fed.state)).toBe('+ + + + + + + + + + - - - - - - -');
    expect(lightOn(wait(fed.state, 10).state)).toBe('- - - - - - - - + + + + + + + - -');
  });

  it('lifts when the game is over', () => {
    expect(snakeGame.view(step(inTheDark('. >')).state).lights).toBeUndefined();
  });

  it('hides from a computer player what a person cannot see or remember', () => {
    const state = inTheDark('t o o o o > . . # # . y x x x x E');
    const seen = { ...state, board: forecastIn(state).view.board };
    expectPicture({ state: seen }, 't o o o o > . . # . . . . x x x E');
  });

  it('hides no warning', () => {
    expect(forecastIn(inTheDark('> . . . . . B .', { mines: true })).dangers.length).toBe(3);
  });
});
