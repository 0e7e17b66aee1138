import { range } from '@engine/lists';
import { foodsOf } from '../../core/foods';
import type { SnakeState } from '../../core/state';
import { CLASSIC } from '../../presets';
import type { SnakeSettings } from '../../settings';
import { snakeGame } from '../../snake-game';
import { boardAgrees } from '../../testing/board-agrees';
import { choiceOf } from '../../testing/choice';
import { dressed, namesIn } from '../../testing/dressed-food';
import { expectPicture, fromPicture, rulesIn, step, wait, withSnake } from '../../testing/picture';
import { TICKS_BETWEEN_PICK_UPS } from './pick-ups';
import { POWER_TICKS, type ActivePowers, type Power } from './things';

const ON = { powers: true };
const GRACE_TICKS = 12;

const offering = (power: Power, picture: string, ticksLeft = 9) =>
  dressed(fromPicture(picture, ON), 'power', { power, ticksLeft });
const having = (powers: ActivePowers, picture: string, changes: Partial<SnakeSettings> = {}) =>
  withSnake(fromPicture(picture, { ...ON, ...changes }), { powers });
const powersIn = ({ snakes }: SnakeState) => snakes[0]!.powers;

describe('a pick-up', () => {
  function offersWith(changes: Partial<SnakeSettings>, picture = '> . . .') {
    const due = {
      ...fromPicture(picture, { ...ON, ...changes }),
      ticksWithoutPickUp: TICKS_BETWEEN_PICK_UPS - 1,
    };
    return new Set(
      range(24).flatMap((seed) => step({ ...due, seed }).state.foods.map(({ power }) => power)),
    );
  }

  it('appears now and then, and goes if nobody takes it', () => {
    const start = snakeGame.start({ ...CLASSIC, ...ON, edges: 'wrap' }, 1);
    expect(foodsOf(wait(start, TICKS_BETWEEN_PICK_UPS - 1).state, 'power')).toEqual([]);
    expect(namesIn(wait(start, TICKS_BETWEEN_PICK_UPS))).toContain('powerSpawned');
    const late = wait(offering('slow', '+ > . .', 2), 2);
    expectPicture(late, '. . . >');
    expect(namesIn(late)).toEqual(['powerExpired']);
  });

  it('offers only powers that would be of use', () => {
    expect(offersWith({})).toEqual(new Set(['shield', 'slow', 'ghost']));
    expect(offersWith({ crash: 'stop' })).toEqual(new Set(['slow', 'ghost']));
    expect(offersWith({}, 't o o o o o o > . .')).toContain('trim');
  });

  it('gives its power for a time, and no point or segment', () => {
    const taken = step(offering('shield', '> + .'));
    expectPicture(taken, '. > .');
    expect(namesIn(taken)).toEqual(['powerGained', 'powerEaten']);
    expect(powersIn(taken.state)).toEqual({ shield: POWER_TICKS.shield });
    const over = step(having({ shield: 1 }, '> .'));
    expect(namesIn(over)).toEqual(['powerEnded']);
    expect('powers' in over.state.snakes[0]!).toBeFalse();
  });

  it('takes half the tail off, and leaves a head', () => {
    expectPicture(step(offering('trim', 't o o o o > +')), '. . . . t o >');
    expectPicture(step(offering('trim', '> +')), '. >');
  });

  it('is fetched by a computer player', () => {
    expect(choiceOf('medium', offering('shield', '> . .\n+ . .'))).toBe('down');
  });
});

describe('a shield', () => {
  const atEdge = having({ shield: 9 }, 't >\n. .');

  it('breaks in place of a crash, and leaves a second and a half to steer', () => {
    const saved = step(atEdge);
    expect(namesIn(saved)).toEqual(['shieldBroken']);
    const waiting = wait(saved.state, GRACE_TICKS - 2).state;
    expectPicture(step(waiting, 'down'), '. t\n. v');
    expect(wait(waiting, 2).state.outcome?.cause).toBe('edge');
  });

  it('answers a blow, and any that follow at once', () => {
    const rules = rulesIn(atEdge);
    const once = rules.strike(atEdge, rules, 0, 'wall');
    const twice = rules.strike(once.state, rules, 0, 'wall');
    expect([namesIn(once), namesIn(twice)]).toEqual([['shieldBroken'], []]);
    expect(twice.state.snakes[0]!.crash).toBeNull();
  });

  it('wins a meeting of two heads', () => {
    expect(step(having({ shield: 9 }, '> . W')).state.outcome?.winner).toBe(0);
  });

  it('does not harm a rival that was following its tail', () => {
    const { state } = step(having({ shield: 9 }, 'y E t >'));
    expect(state.outcome).toBeNull();
    boardAgrees(state);
  });

  it('is kept where a wall only stops a snake', () => {
    expect(powersIn(step(having({ shield: 9 }, 't >\n. .', { crash: 'stop' })).state)).toEqual({
      shield: 8,
    });
  });
});

describe('half speed', () => {
  it('doubles the tick while it lasts', () => {
    const slow = having({ slow: 1 }, '> .');
    expect(snakeGame.interval(slow)).toBe(2 * CLASSIC.tick);
    expect(snakeGame.interval(step(slow).state)).toBe(CLASSIC.tick);
  });
});

describe('a ghost', () => {
  const LOOP = '. . . . .\nt o o o o\n. . . ^ o\n. . . o o';

  it('passes through its own body, which is whole afterwards', () => {
    expectPicture(
      wait(having({ ghost: 9 }, LOOP), 2),
      '. . . ^ .\n. . t o o\n. . . o o\n. . . o o',
    );
  });

  it('passes through a rival, and not through a wall', () => {
    expect(step(having({ ghost: 9 }, '. v . . .\ny x x E .')).state.outcome).toBeNull();
    expect(step(having({ ghost: 9 }, '. > #')).state.outcome?.cause).toBe('wall');
  });

  it('lasts until its head is out of the body', () => {
    const inside = step(having({ ghost: 1 }, LOOP)).state;
    expect(powersIn(inside)).toEqual({ ghost: 1 });
    expect(powersIn(step(inside).state)).toBeUndefined();
  });
});
