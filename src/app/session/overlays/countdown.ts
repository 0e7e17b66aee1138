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
      inset: 8% 0 auto;
      display: grid;
      place-content: center;
      pointer-events: none;
    }
    span {
      width: 1.5em;
      border-radius: 50%;
      background: rgb(0 0 0 / 70%);
      color: white;
      font: 600 clamp(1.5rem, 9cqmin, 5rem) / 1.5 var(--font-display);
      text-align: center;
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
