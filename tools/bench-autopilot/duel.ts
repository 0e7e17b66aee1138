/** One game between two strengths of opponent. Each seed is played from both sides. */
import type { Pilot } from '@engine/game';
import type { Strength } from '@games/snake/core/settings';
import type { SnakeTypes } from '@games/snake/core/state';
import { Opponent } from '@games/snake/opponents/opponent';
import type { SnakeSettings } from '@games/snake/settings';
import { snakeGame } from '@games/snake/snake-game';
import { playOut } from '@games/snake/testing/play-out';

/** A game that lasts longer counts as a tie. */
const MAX_TICKS = 20_000;

export interface Duel {
  readonly settings: SnakeSettings;
  readonly strengths: readonly [stronger: Strength, weaker: Strength];
  readonly firstSeed: number;
  /** Wraps the stronger player, to time it. */
  readonly observe?: (pilot: Pilot<SnakeTypes>) => Pilot<SnakeTypes>;
  readonly maxTicks?: number;
}

/** How the nth game ends for the stronger player. */
export function playDuel(duel: Duel, index: number): 'win' | 'loss' | 'tie' {
  const { strengths, firstSeed, observe = (pilot) => pilot, maxTicks = MAX_TICKS } = duel;
  const settings = { ...duel.settings, players: 2 };
  const rules = snakeGame.rulesFor(settings);
  const side = index % 2;
  const pilots = [
    observe(new Opponent(rules, side, strengths[0])),
    new Opponent(rules, 1 - side, strengths[1]),
  ];
  const { outcome } = playOut(settings, firstSeed + Math.floor(index / 2), pilots, maxTicks).status;
  const winner = outcome?.winner ?? null;
  return winner === null ? 'tie' : winner === side ? 'win' : 'loss';
}
