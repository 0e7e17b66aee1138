/** One number of a mix, to type or to step. It holds text, as the address does, so it may be wrong. */
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { westernDigits } from '@app/shared/language/western-digits';
import { valueIn, type Setting } from '@games/snake/core/setting';
import { MixDraftService } from './mix-draft.service';

export interface NumberWords {
  readonly setting: Setting & { readonly limits: readonly [min: number, max: number] };
  readonly label: string;
}

@Component({
  selector: 'app-number-field',
  template: `
    <label [for]="name()">{{ words().label }}</label>
    <div [class.wrong]="problem()">
      <button tabindex="-1" [attr.aria-label]="lowerLabel()" (click)="step(-1)">−</button>
      <input
        #field
        inputmode="numeric"
        autocomplete="off"
        [id]="name()"
        [value]="text()"
        [attr.aria-invalid]="!!problem()"
        [attr.aria-describedby]="name() + '-hint'"
        (input)="type(field.value.trim())"
        (keydown.arrowdown)="step(-1)"
        (keydown.arrowup)="step(1)"
      />
      <button tabindex="-1" [attr.aria-label]="raiseLabel()" (click)="step(1)">+</button>
    </div>
    <small [id]="name() + '-hint'" [class.wrong]="problem()">{{ problem() ?? hint() }}</small>
  `,
  styleUrl: '../common/controls/number-field.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberField {
  readonly words = input.required<NumberWords>();

  private readonly draft = inject(MixDraftService);
  private readonly typed = signal('');

  protected readonly name = computed(() => this.words().setting.name);
  protected readonly lowerLabel = computed(() => $localize`Lower “${this.words().label}:setting:”`);
  protected readonly raiseLabel = computed(() => $localize`Raise “${this.words().label}:setting:”`);
  /** Digits stay as they were typed, since to replace them would interrupt an input method. */
  protected readonly text = computed(() => {
    const held = this.draft.query()[this.name()] ?? String(this.words().setting.fallback);
    return westernDigits(this.typed()) === held ? this.typed() : held;
  });
  protected readonly problem = computed(
    () => this.draft.problems().find(({ name }) => name === this.name())?.message,
  );
  protected readonly hint = computed(() => {
    const { limits, fallback } = this.words().setting;
    const [min, max] = limits;
    return Number(fallback) < min
      ? $localize`${min}:min: to ${max}:max:, or ${fallback}:off: for off`
      : $localize`${min}:min: to ${max}:max:`;
  });

  protected type(text: string): void {
    this.typed.set(text);
    this.draft.edit({ [this.name()]: westernDigits(text) });
  }

  /** Below its least, a mechanic whose default lies there goes off. */
  protected step(by: number): void {
    const { setting } = this.words();
    const [min, max] = setting.limits;
    const next = Number(valueIn(this.draft.mix(), setting)) + by;
    const least = by < 0 ? Math.min(min, Number(setting.fallback)) : min;
    this.type(String(next < min ? least : Math.min(next, max)));
  }
}
