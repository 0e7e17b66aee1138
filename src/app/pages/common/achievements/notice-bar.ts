/**
 * A notice of something earned. It lies over the toolbar, where no board ever is, and lets presses
 * through. It has its own live region, because `LiveAnnouncer` would drop it for the next score.
 */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';

export interface Notice {
  readonly icon: string;
  readonly heading: string;
  readonly detail: string;
}

@Component({
  selector: 'app-notice-bar',
  imports: [Icon],
  template: `
    @if (notice(); as notice) {
      <p>
        <app-icon [svg]="notice.icon" />
        <span>
          <strong>{{ notice.heading }}</strong>
          <small><span class="cdk-visually-hidden">. </span>{{ notice.detail }}</small>
        </span>
      </p>
    }
  `,
  styleUrl: './notice-bar.scss',
  host: { 'aria-live': 'polite', 'aria-atomic': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoticeBar {
  readonly notice = input<Notice | null>(null);
}
