/** Every number of a mix, folded away under "More". It opens when one of them is wrong. */
import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { BASIC_NUMBERS } from './basics';
import { MixDraftService } from './mix-draft.service';
import { NumberField, type NumberWords } from './number-field';

const FIELDS: readonly NumberWords[] = [
  ...BASIC_NUMBERS,
  ...MIXABLE_UIS.flatMap(({ name: label, rules: { setting } }) =>
    setting.kind === 'number' ? { setting, label } : [],
  ),
];

@Component({
  selector: 'app-exact-numbers',
  imports: [NumberField],
  template: `
    <details #details [open]="isOpen()" (toggle)="isOpen.set(details.open)">
      <summary i18n>More</summary>
      <div>
        @for (field of fields; track field.setting.name) {
          <app-number-field [words]="field" />
        }
      </div>
    </details>
  `,
  styles: `
    @use '../common/controls/controls';

    summary {
      @include controls.plain;

      padding-block: 0.5rem;
      border-radius: 0.5rem;
      font-size: 0.9375rem;
      font-weight: 600;
    }
    div {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
      gap: 0.75rem;
      align-items: start;
      padding-bottom: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExactNumbers {
  private readonly problems = inject(MixDraftService).problems;

  protected readonly fields = FIELDS;
  protected readonly isOpen = linkedSignal<boolean, boolean>({
    source: computed(() =>
      this.problems().some(({ name }) => FIELDS.some(({ setting }) => setting.name === name)),
    ),
    computation: (isWrong, previous) => isWrong || !!previous?.value,
  });
}
