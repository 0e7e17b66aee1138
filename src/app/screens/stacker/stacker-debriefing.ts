/** Under a result: the game's figures, and the choices for the next. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameEngineService } from '@app/game/game-engine.service';
import type { Screen } from '@app/game/screen';
import type { Frame } from '@engine/runtime/protocol';
import type { StackerTypes } from '@games/stacker/types';
import type { Observable } from 'rxjs';
import { paceOf } from './pace';
import { StackerOptions } from './stacker-options';

@Component({
  selector: 'app-stacker-debriefing',
  imports: [StackerOptions],
  template: `
    @if (frame(); as end) {
      <dl>
        <div>
          <dt i18n>Lines</dt>
          <dd>{{ end.view.lines }}</dd>
        </div>
        <div>
          <dt i18n>Pieces</dt>
          <dd>{{ end.view.pieces }}</dd>
        </div>
        <div>
          <dt i18n>Pieces per second</dt>
          <dd>{{ paceOf(end) }}</dd>
        </div>
      </dl>
    }
    <app-stacker-options [screen]="screen()" />
  `,
  styles: `
    // Last, so that it pushes neither Play again nor the name field off a phone.
    :host {
      display: grid;
      flex: none;
      gap: 0.5rem;
      order: 1;
    }
    dl {
      display: flex;
      gap: 0.5rem;
      justify-content: space-around;
      margin: 0;
      text-align: center;
    }
    dt {
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
    }
    dd {
      margin: 0;
      font: 600 1.125rem / 1.2 var(--font-display);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StackerDebriefing {
  readonly screen = input.required<Screen<StackerTypes>>();

  protected readonly frame = toSignal(
    inject(GameEngineService).frames$ as Observable<Frame<StackerTypes>>,
  );
  protected readonly paceOf = paceOf;
}
