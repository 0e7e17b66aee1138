/** Beside the score: what the ghost is for, or in a puzzle its next move as the player sees the board. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { WAY_ON_TURNED_BOARD } from '@app/game/turning';
import { GameSession } from '@app/session/game-session';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { map } from 'rxjs';
import { GhostLabel } from '@app/stage/ghost/ghost-label';
import { GuidanceService } from './guidance.service';
import { LevelVisitService } from './level-visit.service';

const ADVICE: Readonly<Record<Direction, string>> = {
  up: $localize`Go up`,
  right: $localize`Go right`,
  down: $localize`Go down`,
  left: $localize`Go left`,
};

@Component({
  selector: 'app-ghost-advice',
  imports: [GhostLabel],
  template: `
    @if (words(); as words) {
      <app-ghost-label>
        {{ words }}
        <!-- The number makes a screen reader speak a move that is the same as the last. -->
        @if (step()?.move; as move) {
          <span class="cdk-visually-hidden" i18n>(move {{ move }})</span>
        }
      </app-ghost-label>
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostAdvice {
  private readonly isTurned = inject(GameSession).isTurned;

  private readonly visit = inject(LevelVisitService);

  protected readonly step = toSteadySignal(
    inject(GuidanceService).guidance$.pipe(
      map(({ advice, view }) => ({ advice, move: view?.progress?.moves })),
    ),
  );
  protected readonly words = computed(() => {
    const kind = this.visit.entry()?.kind;
    // Rivals' scores leave no room.
    if (kind !== 'puzzle')
      return kind !== 'rival' && this.visit.showsGhost() ? $localize`Follow me` : '';
    const advice = this.step()?.advice;
    if (advice === 'strayed') return $localize`Undo to rejoin`;
    const seen = this.isTurned()
      ? DIRECTIONS.find((way) => WAY_ON_TURNED_BOARD[way] === advice)
      : advice;
    return seen && ADVICE[seen];
  });
}
