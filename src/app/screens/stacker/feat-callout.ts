/** Says what the last piece earned. It stands beside the well, where it hides no piece. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Award } from '@games/stacker/scoring';
import { featWords } from './feat-words';

@Component({
  selector: 'app-feat-callout',
  template: `
    <span>{{ words().title }}</span>
    @for (extra of words().extras; track $index) {
      <small>{{ extra }}</small>
    }
    <span class="ltr">+{{ feat().points }}</span>
  `,
  styleUrl: './feat-callout.scss',
  host: { class: 'page-direction' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FeatCallout {
  readonly feat = input.required<Award>();

  protected readonly words = computed(() => featWords(this.feat()));
}
