/** A few named values, of which one is pressed. */
import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
}

@Component({
  selector: 'app-choices',
  template: `
    <strong aria-hidden="true">{{ name() }}</strong>
    <div>
      @for (choice of choices(); track $index) {
        <button [attr.aria-pressed]="choice.value === value()" (click)="chosen.emit(choice.value)">
          {{ choice.label }}
        </button>
      }
    </div>
  `,
  styleUrl: './choice-row.scss',
  styles: 'div { flex-basis: var(--choices-basis, 13rem); }',
  host: { role: 'group', '[attr.aria-label]': 'name()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Choices<Value> {
  readonly name = input.required<string>();
  readonly choices = input.required<readonly Choice<Value>[]>();
  readonly value = input.required<Value>();
  readonly chosen = output<Value>();
}
