/** What Siege's status bar says. */
import { clockTime } from '@app/shared/formatting/clock-time';
import type { Figure } from '@app/stage/arena/status-bar';
import { itemAt } from '@engine/lists';
import type { SnakeView } from '@games/snake/core/state';

export const WON = $localize`You Win`;
export const LOST = $localize`You Lose`;

export interface SiegeStatus {
  readonly figures: readonly Figure[];
  readonly message: string;
}

function messageFor({ snakes, stage, level }: SnakeView): string {
  const { crash, stopped, length } = itemAt(snakes, 0);
  if (stage === 'levelWon') return WON;
  if (stage === 'levelReady') return $localize`Steer to start`;
  if (crash) return LOST;
  if (stopped) return $localize`Blocked: turn`;
  return level && length >= level.target ? $localize`Target reached: box yourself in to win` : '';
}

export function siegeStatus(view: SnakeView): SiegeStatus {
  const { length } = itemAt(view.snakes, 0);
  return {
    figures: [
      { label: $localize`Length`, value: length },
      { label: $localize`Target`, value: view.level?.target ?? 0 },
      { label: $localize`Level`, value: view.level?.number ?? 1 },
      { label: $localize`Time`, value: clockTime(view.elapsedMs) },
    ],
    message: messageFor(view),
  };
}
