/** A few named choices, of which the one that the mix has is pressed. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { keyOf, mixIn } from '@app/screens/snake/mix';
import type { Choice } from './basics';
import { MixDraftService } from './mix-draft.service';
import { edited } from './mix-edits';

@Component({
  selector: 'app-choice-row',
  template: `
    <strong aria-hidden="true">{{ name() }}</strong>
    <div>
      @for (choice of choices(); track $index) {
        <button
          [attr.aria-pressed]="isChosen(choice)"
          (click)="draft.attempt(place(), choice.edit)"
        >
          {{ choice.label }}
        </button>
      }
    </div>
  `,
  styleUrl: '../common/controls/choice-row.scss',
  host: { role: 'group', '[attr.aria-label]': 'name()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceRow {
  /** The id under which a refusal of one of its choices is shown. */
  readonly place = input.required<string>();
  readonly name = input.required<string>();
  readonly choices = input.required<readonly Choice[]>();

  protected readonly draft = inject(MixDraftService);

  protected isChosen({ edit }: Choice): boolean {
    return keyOf(mixIn(edited(this.draft.query(), edit))) === keyOf(this.draft.mix());
  }
}
