/** Rings each living snake's head and names its player, while the game stands still. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage, StageContext } from '@app/stage/stage-context';
import type { Point } from '@engine/geometry';
import type { Frame } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import { map } from 'rxjs';

interface Tag {
  readonly player: number;
  readonly head: Point;
}

/** A replay is paused between all its steps, so there they show only at the start. */
function tagsIn({ view, phase, tick }: Frame<SnakeTypes>, isLive: boolean): Tag[] {
  if (tick > 0 && !(isLive && phase === 'paused')) return [];
  return view.snakes
    .filter(({ crash, isMirrored }) => !crash && !isMirrored)
    .map(({ owner, head }) => ({ player: owner, head }));
}

@Component({
  selector: 'app-name-tags',
  template: `
    @for (tag of tags(); track tag.player) {
      @let seen = seenAt(tag.head);
      <div
        [style.--x]="tag.head.x"
        [style.--y]="tag.head.y"
        [style.--seen-x]="seen.x"
        [style.color]="'var(--player-' + tag.player + ')'"
        [class.low]="seen.y > 0.5"
      >
        <span dir="auto">{{ stage.screen.players?.[tag.player] }}</span>
      </div>
    }
  `,
  styleUrl: './name-tags.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameTags {
  private readonly context = inject(StageContext);

  protected readonly stage = injectStage<SnakeTypes>();
  protected readonly tags = toSteadySignal(
    this.stage.frames$.pipe(map((frame) => tagsIn(frame, this.context.isPlayedByPerson()))),
  );

  /** Where a cell is on the screen, from 0 to 1 across and down the board. */
  protected seenAt(cell: Point): Point {
    const { width, height } = this.stage.screen.settings;
    const [x, y] = [(cell.x + 0.5) / width, (cell.y + 0.5) / height];
    return this.context.isTurned() ? { x: y, y: 1 - x } : { x, y };
  }
}
