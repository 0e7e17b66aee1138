/** Draws the raced run over the board, without change detection. */
import { ChangeDetectionStrategy, Component, computed, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { catchError, EMPTY, from, map, of } from 'rxjs';
import { GhostSnake } from '@app/stage/ghost/ghost-snake';
import {
  injectVerifiedReplay,
  VerificationService,
} from '../common/verification/verification.service';

@Component({
  selector: 'app-ghost',
  imports: [GhostSnake],
  template: `
    @if (outlines(); as outlines) {
      <app-ghost-snake [outlines]="outlines" />
    }
  `,
  styles: ':host(.finished) { --ghost-opacity: 0.18; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ghost {
  private readonly request = injectVerifiedReplay().request;
  private readonly frames$ = inject(VerificationService).engine.frames$;

  /** Null if it cannot be loaded. The race then goes on against the ghost's score alone. */
  readonly shape = toSignal(
    from(this.request.screen.ghost?.() ?? EMPTY).pipe(catchError(() => of(null))),
  );

  protected readonly outlines = computed(() => {
    const shape = this.shape();
    return shape && this.frames$.pipe(map(({ view }) => shape.outline(view)));
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    this.frames$.pipe(takeUntilDestroyed()).subscribe(({ tick }) => {
      host.setAttribute('data-ghost-tick', String(tick));
      host.classList.toggle('finished', tick === this.request.replay.ticks);
    });
  }
}
