/** The course of a game: serving, losing balls, going to the next level, winning and losing. */
import { quietly } from '@engine/pipeline';
import { BALL_SPEED, ballBox } from './ball';
import { isBreakable } from './bricks';
import { levelAt, LEVELS } from './levels';
import { ARENA, type Ball, type BreakerEvent, type BreakerState, type BreakerStep } from './model';
import { PADDLE_WIDTH, RESTING_Y, withPaddle } from './paddle';

export const SPARE_BONUS = 10;

/** Puts one new ball on the paddle, with no effect in force and no gift falling. */
export function serveBall(state: BreakerState): BreakerState {
  const { x } = state.paddle;
  const ball = { x, y: RESTING_Y, dx: 0, dy: -BALL_SPEED.normal, perch: 0, idle: 0 };
  const plain = { width: PADDLE_WIDTH.normal, glue: 0 };
  return withPaddle({ ...state, balls: [ball], isServing: true, gifts: [] }, plain);
}

export function finishLevel(state: BreakerState): BreakerStep {
  if (state.bricks.some((row) => row.some(isBreakable))) return quietly(state);
  const cleared: BreakerEvent = { name: 'levelCleared', level: state.level };
  if (state.level < LEVELS.length) {
    const level = state.level + 1;
    return {
      state: serveBall({ ...state, level, bricks: levelAt(level).bricks }),
      events: [cleared],
    };
  }
  const points = state.spares * SPARE_BONUS;
  return {
    state: { ...state, score: state.score + points, ending: 'cleared' },
    events: [cleared, { name: 'bonusAwarded', points }],
  };
}

export function loseFallenBalls(state: BreakerState): BreakerStep {
  const hasFallen = (ball: Ball): boolean => ballBox(ball).top >= ARENA.height;
  return {
    state: { ...state, balls: state.balls.filter((ball) => !hasFallen(ball)) },
    events: state.balls
      .filter(hasFallen)
      .map(({ x }) => ({ name: 'ballLost', at: { x, y: ARENA.height } })),
  };
}

export function useSpareBall(state: BreakerState): BreakerStep {
  if (state.balls.length > 0) return quietly(state);
  const events: BreakerEvent[] = [{ name: 'allBallsLost' }];
  if (state.spares === 0) return { state: { ...state, ending: 'outOfBalls' }, events };
  return { state: serveBall({ ...state, spares: state.spares - 1 }), events };
}
