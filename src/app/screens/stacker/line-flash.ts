/** Lights up the rows that have just been cleared, whose blocks then burst from the middle outward. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { injectStage } from '@app/stage/stage-context';
import { range } from '@engine/lists';
import type { Frame } from '@engine/runtime/protocol';
import type { Feat, StackerTypes } from '@games/stacker/types';
import { VISIBLE } from '@games/stacker/well';
import { filter, map, merge, throttleTime, type Observable } from 'rxjs';

/** Nothing may flash more than three times a second, however fast a replay runs. */
const MIN_GAP_MS = 340;
const NONE: readonly Feat[] = [];

/** One or none. It follows events, so that a seek or a pause ends a flash and never starts one. */
function flashesIn(frames$: Observable<Frame<StackerTypes>>): Observable<readonly Feat[]> {
  const clears$ = frames$.pipe(
    filter(({ events }) => events.some(({ name }) => name === 'linesCleared')),
    throttleTime(MIN_GAP_MS),
    map(({ view }) => (view.feat ? [view.feat] : NONE)),
  );
  const stops$ = frames$.pipe(
    filter(({ phase }) => phase !== 'running'),
    map(() => NONE),
  );
  return merge(clears$, stops$);
}

@Component({
  selector: 'app-line-flash',
  template: `
    @for (feat of flashes(); track feat.tick) {
      @for (row of feat.rows; track row) {
        <div class="row" [style.--row]="row">
          @for (offset of offsets; track offset) {
            <span [style.--offset]="offset"></span>
          }
        </div>
      }
    }
  `,
  styleUrl: './line-flash.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LineFlash {
  protected readonly flashes = toSignal(flashesIn(injectStage<StackerTypes>().frames$));
  /** Each column's distance to the right of the middle. */
  protected readonly offsets = range(VISIBLE.width).map((x) => x - (VISIBLE.width - 1) / 2);
}
