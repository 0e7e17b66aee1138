/** Lives on the page: hearts beside the score. The layer shows where a snake starts again. */
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { icu } from '@app/shared/formatting/icu';
import { listWithAnd } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import { toSteadySignal } from '@app/shared/signals/to-steady-signal';
import { injectStage } from '@app/stage/stage-context';
import { range } from '@engine/lists';
import { valueIn } from '@games/snake/core/setting';
import type { SnakeTypes } from '@games/snake/core/state';
import { lives } from '@games/snake/mechanics/lives/lives';
import { map } from 'rxjs';
import { defineMixableUi } from './mechanic-ui';

/** With more than this, or with rivals, each player has one heart with a number on it. */
const MOST_HEARTS = 5;

interface Heart {
  readonly isLost: boolean;
  readonly count?: number;
  readonly colour?: string;
}

@Component({
  selector: 'app-lives-badge',
  template: `
    <span class="cdk-visually-hidden" role="status">{{ words() }}</span>
    @for (heart of hearts(); track $index) {
      <svg
        viewBox="0 0 24 24"
        aria-hidden="true"
        [class.lost]="heart.isLost"
        [style.--heart]="heart.colour"
      >
        <path
          d="M12 22C5 16.5 1.5 12.5 1.5 8.2a5.6 5.6 0 0 1 10.5-2.6a5.6 5.6 0 0 1 10.5 2.6C22.5 12.5 19 16.5 12 22Z"
        />
        <text x="12" y="16.5">{{ heart.count }}</text>
      </svg>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      gap: 1px;
    }
    svg {
      width: calc(var(--header) * 0.62);
    }
    path {
      fill: var(--heart, #f2334f);
      stroke: var(--mat-sys-on-surface);
      stroke-width: 1.5;
      stroke-linejoin: round;
    }
    .lost path {
      fill: none;
      opacity: 0.45;
    }
    text {
      fill: white;
      font: 700 13px var(--font-display);
      paint-order: stroke;
      stroke: #14202b;
      stroke-width: 3;
      stroke-linejoin: round;
      text-anchor: middle;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class LivesBadge {
  private readonly stage = injectStage<SnakeTypes>();
  private readonly total = valueIn(this.stage.screen.settings, lives.setting);
  private readonly names = this.stage.screen.players;
  private readonly left = toSteadySignal(this.stage.frames$.pipe(map(({ view }) => view.lives)));

  protected readonly hearts = computed(() =>
    (this.left() ?? []).flatMap((count, player): Heart[] => {
      if (this.names) return [{ isLost: count === 0, count, colour: `var(--player-${player})` }];
      if (this.total > MOST_HEARTS) return [{ isLost: count === 0, count }];
      return range(this.total).map((nth) => ({ isLost: nth >= count }));
    }),
  );
  protected readonly words = computed(() => {
    const counts = (this.left() ?? []).map((count, player) => {
      const name = this.names?.[player];
      return name ? `${isolate(name)} ${count}` : String(count);
    });
    return $localize`Lives: ${listWithAnd(counts)}:counts:`;
  });
}

export const livesUi = defineMixableUi({
  rules: lives,
  name: $localize`Lives`,
  sentence: (count) =>
    icu(
      $localize`You have {count, plural, one {# life} other {# lives}}, and keep your score when you lose one.`,
      { count },
    ),
  group: 'body',
  options: { 2: '2', 3: '3', 5: '5', 9: '9' },
  badge: LivesBadge,
  cues: {
    revived: {
      cue: 'jump',
      // It waits for the crash to die away.
      sound: [
        {
          wave: 'triangle',
          hertz: 392,
          notes: [0, 5, 9, 12],
          gap: 0.08,
          delay: 0.35,
          seconds: 0.25,
          level: 0.4,
        },
      ],
    },
  },
});
