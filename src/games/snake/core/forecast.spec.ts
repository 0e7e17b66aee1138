import { samePoint, type Direction } from '@engine/geometry';
import * as fc from 'fast-check';
import { snakeGame } from '../snake-game';
import { anyMix } from '../testing/arbitraries';
import { carefulBot } from '../testing/careful-bot';
import { fromPicture, rulesIn, step, turn, withSnake } from '../testing/picture';
import { forecastFor, inputsToGo, NEVER, openMoves } from './forecast';
import { headOf } from './snake';
import type { SnakeState } from './state';

/** What befalls a snake besides its own move: a twin's meal or head, a lost life, or a refusal. */
const INTERRUPTIONS = ['twinFed', 'snakeCollision', 'revived', 'moveRefused'];

function forecastIn(state: SnakeState) {
  const view = snakeGame.view(state);
  return forecastFor(view, rulesIn(state), view.snakes[0]!);
}

function movesIn(state: SnakeState) {
  const forecast = forecastIn(state);
  return openMoves(forecast, forecast.snake);
}

describe('the forecast', () => {
  const waysIn = (state: SnakeState) => movesIn(state).map(({ direction }) => direction);

  it('says on which move each cell opens', () => {
    const state = withSnake(fromPicture('t o > . #'), { toGrow: 2 });
    expect([...forecastIn(state).opensAt]).toEqual([3, 4, 5, 0, NEVER]);
  });

  it('opens a rival’s tail unless that rival could eat', () => {
    expect(['> y E .', '> y E *'].map((picture) => waysIn(fromPicture(picture)))).toEqual([
      ['right'],
      [],
    ]);
  });

  it('offers a forced snake one move, and a resting one none', () => {
    const state = fromPicture('. . .\n. > .\n. . .');
    expect(waysIn(state)).toEqual(['right', 'up', 'down']);
    expect(waysIn(withSnake(state, { forced: 'down' }))).toEqual(['down']);
    expect(waysIn(withSnake(state, { resting: true }))).toEqual([]);
  });

  it('tells a lone snake just what each open move then does, on any mix', () => {
    const wrong: string[] = [];
    let checked = 0;
    const property = fc.property(anyMix(10), fc.nat(), (mix, seed) => {
      // A magnet brings food to a head after its move.
      const settings = { ...mix, players: 1, opponents: 0, magnet: false };
      const keysFor = mix.turnbased ? (_: unknown, way: Direction) => [turn(way)] : inputsToGo;
      const bot = carefulBot(settings);
      let state = snakeGame.start(settings, seed);
      for (let tick = 0; tick < 80 && !state.outcome; tick++) {
        for (const { snake, direction, to, food, continuesFrom } of movesIn(state)) {
          const { state: after, events } = step(state, ...keysFor(snake, direction));
          if (events.some(({ name }) => INTERRUPTIONS.includes(name))) continue;
          const isThere = samePoint(headOf(after.snakes[0]!), continuesFrom ?? to);
          const hasEaten = events.some((event) => 'points' in event && samePoint(event.at, to));
          if (!isThere || hasEaten !== !!food)
            wrong.push(`seed ${seed}, tick ${tick}, ${direction}`);
          checked++;
        }
        state = step(state, ...bot(state, [])).state;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(wrong).toEqual([]);
    expect(checked).toBeGreaterThan(4000);
  });
});
