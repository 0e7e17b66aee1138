import type { SnakeSight, SnakeView } from '@games/snake/core/state';
import { SIEGE } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';
import { siegeStatus } from './siege-status';

describe('Siege’s status bar', () => {
  const start = snakeGame.view(snakeGame.start(SIEGE, 1));
  const status = (snake: Partial<SnakeSight>, view: Partial<SnakeView> = {}) =>
    siegeStatus({ ...start, ...view, snakes: [{ ...start.snakes[0]!, ...snake }] });

  it('shows length, target, score, level and time', () => {
    const { figures } = status({ score: 3 }, { elapsedMs: 65_750 });
    expect(figures.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Length 5',
      'Target 60',
      'Level 1',
      'Time 1:05',
    ]);
  });

  it('explains the odd moments, and the end', () => {
    expect(status({ length: 59 }).message).toBe('');
    expect(status({ stopped: true }).message).toBe('Blocked: turn');
    expect(status({ length: 60 }).message).toBe('Target reached: box yourself in to win');
    expect(status({ crash: 'trapped' }).message).toBe('You Lose');
    expect(status({ crash: 'trapped' }, { stage: 'levelWon' }).message).toBe('You Win');
  });
});
