import { eventNames } from '@engine/testing/pictures';
import * as v from 'valibot';
import { CLASSIC } from '../presets';
import { snakeGame } from '../snake-game';
import { choiceOf } from '../testing/choice';
import {
  expectPicture,
  fromPicture,
  rulesIn,
  step,
  underWay,
  version1,
  wait,
  withSnake,
} from '../testing/picture';
import { RACE_POINTS } from './passing';
import { STALEMATE_MS } from './standstill';

const ON = { crash: 'pass' } as const;

describe('passing', () => {
  it('takes a head over a rival', () => {
    const picture = `
      . . v . . .
      y x x x E .
      . . . . . .`;
    const crossed = step(fromPicture(picture, ON));
    expectPicture(crossed, '. . . . . .\n. y v x x E\n. . . . . .');
    expect(eventNames(crossed)).toEqual(['bodyCrossed']);
  });

  it('waits at the edge and at a wall, and says so once', () => {
    for (const picture of ['t o >', 't o > # . .']) {
      const waited = wait(fromPicture(`${picture}\n${picture.replace(/\S/g, '.')}`, ON), 3);
      expect(eventNames(waited)).toEqual(['blocked']);
      expect(waited.state.outcome).toBeNull();
    }
  });

  it('lets a waiting snake back out of a dead end, over its own neck', () => {
    const { state } = step(underWay(fromPicture('. * . t o > #', ON)));
    expectPicture(wait(step(state, 'left').state, 1), '. * . < o t #');
  });

  it('lets two heads through each other, and feeds both if they meet at a food', () => {
    const met = step(fromPicture('. > * W .\n. . . . .', ON));
    expect(snakeGame.status(met.state).scores).toEqual([1, 1]);
    expectPicture(wait(met.state, 2), 'W y . t >\n. . . . .');
  });

  it('shrugs off a strike', () => {
    const state = fromPicture('> . .', ON);
    const rules = rulesIn(state);
    expect(rules.strike(state, rules, 0, 'wall')).toEqual({ state, events: [] });
  });

  it('is won when the length equals the free cells, however the snake lies', () => {
    const { state } = step(underWay(fromPicture('* . t o > #', ON)));
    const back = step(withSnake(state, { toGrow: 2 }), 'left').state;
    expect(back.outcome).toBeNull();
    expect(step(back).state.outcome).toEqual({ result: 'won', winner: 0, cause: 'filled' });
  });

  it('is won by a snake that fills all that walls have left it', () => {
    expect(step(fromPicture('t > * # . .', ON)).state.outcome?.result).toBe('won');
  });

  it('goes by the score once rivals fill the board together', () => {
    expect(step(fromPicture('t > *\nW x y', ON)).state.outcome?.winner).toBe(0);
  });

  it('is a race for points among rivals, unless they have a goal of their own', () => {
    const lastMeal = (changes = {}) => {
      const start = fromPicture('> * . .\n. . . W', { ...ON, ...changes });
      return step(withSnake(start, { score: RACE_POINTS - 1 })).state.outcome;
    };
    expect(lastMeal()).toEqual({ result: 'won', winner: 0, cause: 'raceWon' });
    expect(lastMeal({ goal: 50 })).toBeNull();
  });

  it('ends in a tie among rivals who eat nothing', () => {
    const idle = { ...fromPicture('> . W\n. * .', ON), elapsedMs: STALEMATE_MS };
    expect(step(idle).state.outcome?.cause).toBe('stalemate');
  });

  it('lets a computer player go straight over itself', () => {
    const picture = '. . . * . . .\nt o o o o o o\n. . . < o o o\n. . . . . . .';
    expect(choiceOf('hard', fromPicture(picture, ON))).toBe('up');
  });

  it('is not in version 1 of the rules, and nor is cutting', () => {
    const accepted = ({ settingsSchema }: typeof version1) =>
      ['stop', 'cut', 'pass'].filter((crash) => v.is(settingsSchema, { ...CLASSIC, crash }));
    expect(accepted(version1)).toEqual(['stop']);
    expect(accepted(snakeGame)).toEqual(['stop', 'cut', 'pass']);
  });
});
