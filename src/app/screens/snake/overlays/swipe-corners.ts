/** On a touch screen, marks each corner of the board for the player whose swipes count there. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameEngineService } from '@app/game/game-engine.service';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import { StageContext } from '@app/stage/stage-context';
import { CORNER_PLACES } from '@games/snake/mechanics/shared/corner-setting';
import mdiGestureSwipe from '@mdi/svg/svg/gesture-swipe.svg';

@Component({
  selector: 'app-swipe-corners',
  imports: [Icon],
  template: `
    @for (corner of corners(); track $index) {
      <div
        [style.--x]="corner.x"
        [style.--y]="corner.y"
        [style.color]="'var(--player-' + $index + ')'"
      >
        @if (phase() !== 'running') {
          <span><app-icon [svg]="swipeIcon" />{{ $index + 1 }}</span>
        }
      </div>
    }
  `,
  styles: `
    @use 'overlay';

    :host {
      @include overlay.cover(blast);
    }
    // The shadow is a bracket along the two sides that lie on the rim.
    div {
      position: absolute;
      top: calc(var(--y) * (100% - 3rem));
      left: calc(var(--x) * (100% - 3rem));
      display: grid;
      place-content: center;
      width: 3rem;
      height: 3rem;
      box-shadow: inset calc(4px - var(--x) * 8px) calc(4px - var(--y) * 8px);
    }
    span {
      display: flex;
      align-items: center;
      font: 600 1rem var(--font-display);
      rotate: var(--upright, 0deg);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SwipeCorners {
  private readonly context = inject(StageContext);
  private readonly isTouchScreen = inject(AppearanceService).isTouchScreen;

  protected readonly phase = inject(GameEngineService).phase;
  protected readonly swipeIcon = mdiGestureSwipe;
  protected readonly corners = computed(() => {
    const { controls, people } = this.context.screen();
    const isShown = this.isTouchScreen() && this.context.isPlayedByPerson() && controls.playerAt;
    return isShown ? CORNER_PLACES.slice(0, people) : [];
  });
}
