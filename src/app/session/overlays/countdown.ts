/** Counts three, two, one over the board between a pause and the next step. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import { endWith, map, merge, switchMap, take, takeUntil, timer } from 'rxjs';

const COUNTS = 3;

@Component({
  selector: 'app-countdown',
  template: `
    @if (count(); as number) {
      <span role="timer">{{ number }}</span>
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      display: grid;
      place-content: center;
      pointer-events: none;
    }
    // Large and faint, so that the snake shows through.
    span {
      color: var(--board-ink);
      font: 600 50cqmin / 1 var(--font-display);
      opacity: 0.3;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Countdown {
  private readonly engine = inject(GameEngineService);

  protected readonly count = toSignal(
    this.engine.on('resumed').pipe(
      switchMap(({ countdownMs }) =>
        timer(0, countdownMs / COUNTS).pipe(
          take(countdownMs > 0 ? COUNTS + 1 : 0),
          map((elapsed) => COUNTS - elapsed),
          takeUntil(merge(this.engine.tick$, this.engine.on('paused'))),
          endWith(0),
        ),
      ),
    ),
  );
}
