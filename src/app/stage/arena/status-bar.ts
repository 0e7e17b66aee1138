/** A row of labelled figures and a message, for a stage's footer. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export interface Figure {
  readonly label: string;
  readonly value: number | string;
}

@Component({
  selector: 'app-status-bar',
  template: `
    <dl>
      @for (figure of figures(); track $index) {
        <div>
          <dt>{{ figure.label }}</dt>
          <dd>
            <bdi>{{ figure.value }}</bdi>
          </dd>
        </div>
      }
    </dl>
    <p role="status">{{ message() }}</p>
  `,
  styleUrl: './status-bar.scss',
  host: { class: 'page-direction' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusBar {
  readonly figures = input.required<readonly Figure[]>();
  readonly message = input('');
}
