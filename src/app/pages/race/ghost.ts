/** Draws the raced run over the board, as a translucent snake that nothing can hit. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Outline } from '@app/game/ghost-shape';
import { DIRECTIONS } from '@engine/geometry';
import { catchError, EMPTY, from } from 'rxjs';
import { injectChecked, VerificationService } from '../common/verification/verification.service';

const QUARTER_TURN = 90;

@Component({
  selector: 'app-ghost',
  template: `
    @if (outline(); as ghost) {
      <svg
        [attr.viewBox]="'0 0 ' + ghost.arena.width + ' ' + ghost.arena.height"
        [class.finished]="frame()?.tick === checked.replay.ticks"
      >
        <path [attr.d]="ghost.spine" [attr.stroke-width]="ghost.thickness" />
        <g [attr.transform]="poseOf(ghost)">
          <circle r="0.68" />
          <circle class="eye" cx="-0.28" cy="-0.15" r="0.17" />
          <circle class="eye" cx="0.28" cy="-0.15" r="0.17" />
        </g>
      </svg>
    }
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0.4;
      fill: var(--board-ink);
      pointer-events: none;
      // A layer of its own spares the board under it a repaint on every tick.
      will-change: opacity;
    }
    .finished {
      opacity: 0.18;
    }
    path {
      fill: none;
      stroke: var(--board-ink);
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .eye {
      fill: var(--board-ground);
    }
  `,
  host: { 'aria-hidden': 'true', '[attr.data-ghost-tick]': 'frame()?.tick' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ghost {
  protected readonly checked = injectChecked();
  protected readonly frame = toSignal(inject(VerificationService).engine.frames$);
  /** If it cannot be loaded, the race goes on against the ghost's score alone. */
  private readonly shape = toSignal(
    from(this.checked.screen.ghost?.() ?? EMPTY).pipe(catchError(() => EMPTY)),
  );

  protected readonly outline = computed(() => {
    const frame = this.frame();
    return frame && this.shape()?.outline(frame.view);
  });

  /** The head is drawn facing up, for a body one unit thick. */
  protected poseOf({ head, heading, thickness }: Outline): string {
    const degrees = DIRECTIONS.indexOf(heading) * QUARTER_TURN;
    return `translate(${head.x} ${head.y}) rotate(${degrees}) scale(${thickness})`;
  }
}
