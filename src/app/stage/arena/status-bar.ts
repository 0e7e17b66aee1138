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
      @for (figure of figures(); track figure.label) {
        <div>
          <dt>{{ figure.label }}</dt>
          <dd>{{ figure.value }}</dd>
        </div>
      }
    </dl>
    <p role="status">{{ message() }}</p>
  `,
  styleUrl: './status-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusBar {
  readonly figures = input.required<readonly Figure[]>();
  readonly message = input('');
}
