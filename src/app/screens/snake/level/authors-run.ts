/** Offers the run that came with a level, once the engine has found that it wins. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { encodeReplay } from '@engine/replay/codec/codec';
import { startsOf } from '@games/snake/level/model/contents';
import type { Level, Solution } from '@games/snake/level/model/level';
import { startWith, switchMap } from 'rxjs';
import { checkWins, solutionReplay } from './check-solution';

@Component({
  selector: 'app-authors-run',
  imports: [MatButton, RouterLink],
  template: `
    @if (checked(); as run) {
      @if (run.code) {
        @if (canBeRaced()) {
          <a matButton routerLink="/race" [queryParams]="{ run: run.code }" i18n>Race the author</a>
        }
        <a matButton routerLink="/watch" [queryParams]="{ run: run.code }" i18n>Watch them win</a>
      } @else {
        <span role="alert" i18n>The run that came with this level does not win it.</span>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: inherit;
      min-height: 2.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuthorsRun {
  readonly level = input.required<Level>();
  readonly solution = input.required<Solution>();

  private readonly replay = computed(() => solutionReplay(this.level(), this.solution()));

  protected readonly canBeRaced = computed(() => startsOf(this.level()).length === 1);
  /** Null until it is checked. Only a run that wins has a code. */
  protected readonly checked = toSignal(
    toObservable(this.replay).pipe(
      switchMap((replay) =>
        checkWins(replay).pipe(
          switchMap(async (wins) => ({ code: wins ? await encodeReplay(replay) : null })),
          startWith(null),
        ),
      ),
    ),
  );
}
