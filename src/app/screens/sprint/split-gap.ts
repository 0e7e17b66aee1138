/** How far ahead of the best run a split is, or behind it. A star marks a best segment. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { timeGap } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import mdiStar from '@mdi/svg/svg/star.svg';
import type { Split } from './splits';
import { gapSentence } from './split-words';

@Component({
  selector: 'app-split-gap',
  imports: [Icon],
  template: `
    @if (split().isBestSegment) {
      <app-icon [svg]="star" />
    }
    <span class="ltr" aria-hidden="true">{{ gap() }}</span>
    <span class="cdk-visually-hidden">{{ sentence() }}</span>
  `,
  styles: `
    :host {
      position: relative;
      display: inline-flex;
      gap: 0.1em;
      align-items: center;
      padding: 0 0.4em;
      border-radius: 1em;
      font-weight: 600;
    }
    :host(.ahead) {
      background: #a8f0c0;
      color: #00351a;
    }
    // It is the dark one, so that the two differ without colour too.
    :host(.behind) {
      background: #a3211a;
      color: #fff;
    }
    app-icon {
      width: 1em;
      height: 1em;
    }
  `,
  host: {
    '[class.ahead]': '(split().gapMs ?? 0) < 0',
    '[class.behind]': '(split().gapMs ?? 0) > 0',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SplitGap {
  readonly split = input.required<Split>();

  protected readonly star = mdiStar;
  protected readonly sentence = computed(() => gapSentence(this.split()));
  protected readonly gap = computed(() => {
    const { gapMs } = this.split();
    return gapMs === undefined ? '' : timeGap(gapMs);
  });
}
