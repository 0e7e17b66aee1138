/** Has a game played as by a person, with turns that a bot has worked out beforehand. */
import { range } from '@engine/lists';
import type { Turn } from '@games/snake/core/state';
import { Opponent } from '@games/snake/opponents/opponent';
import type { SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import type { Page } from '@playwright/test';

const FIRST_TURN: Turn = { type: 'turn', player: 0, direction: 'up' };

/** The turns to make after each tick. */
export function turnsFor(
  settings: SnakeSettings,
  seed: number,
  ticks: number,
): (readonly Turn[])[] {
  const bot = new Opponent(snakeGame.rulesFor(settings), 0, 'hard');
  let state = snakeGame.step(snakeGame.start(settings, seed), [FIRST_TURN]).state;
  const later = range(ticks).map(() => {
    const turns = bot.decide(snakeGame.view(state));
    state = snakeGame.step(state, turns).state;
    return turns;
  });
  return [[], ...later];
}

/** Runs in a worker, and hands it the turns for each frame that it sends. */
function feedTurns(turns: readonly (readonly Turn[])[]): void {
  const post = postMessage.bind(globalThis);
  globalThis.postMessage = (message?: { tick?: number }) => {
    post(message);
    for (const input of turns[message?.tick ?? 0] ?? []) {
      setTimeout(() =>
        dispatchEvent(new MessageEvent('message', { data: { type: 'input', input } })),
      );
    }
  };
}

/** Starts a game that is ready with a key. The other turns skip the page, which could be late with one. */
export async function steer(page: Page, turns: readonly (readonly Turn[])[]): Promise<void> {
  for (const worker of page.workers()) {
    await worker.evaluate('globalThis.__name = (value) => value');
    await worker.evaluate(feedTurns, turns);
  }
  await page.keyboard.press('ArrowUp');
}
