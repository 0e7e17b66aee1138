/** A whole number to type or to step. A wrong one is named, and changes nothing. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { westernDigits } from '@app/shared/language/western-digits';
import { clamp } from '@engine/geometry';

let steppers = 0;

@Component({
  selector: 'app-stepper',
  template: `
    <label [for]="id">{{ label() }}</label>
    <div [class.wrong]="isWrong()">
      <button tabindex="-1" [attr.aria-label]="lowerLabel()" (click)="step(field, -1)">−</button>
      <input
        #field
        inputmode="numeric"
        autocomplete="off"
        [id]="id"
        [value]="value()"
        [attr.aria-invalid]="isWrong()"
        (change)="type(field.value.trim())"
        (keydown.arrowdown)="step(field, -1)"
        (keydown.arrowup)="step(field, 1)"
      />
      <button tabindex="-1" [attr.aria-label]="raiseLabel()" (click)="step(field, 1)">+</button>
    </div>
    @if (isWrong()) {
      <small class="wrong" role="alert">{{ refusal() }}</small>
    }
  `,
  styleUrl: '../../common/controls/number-field.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stepper {
  readonly label = input.required<string>();
  readonly value = input.required<number>();
  readonly limits = input.required<readonly [min: number, max: number]>();
  readonly changed = output<number>();

  protected readonly id = `stepper-${steppers++}`;
  protected readonly isWrong = linkedSignal({ source: this.value, computation: () => false });
  protected readonly lowerLabel = computed(() => $localize`:verb|:Lower: ${this.label()}:field:`);
  protected readonly raiseLabel = computed(() => $localize`:verb|:Raise: ${this.label()}:field:`);
  protected readonly refusal = computed(() => {
    const [min, max] = this.limits();
    return $localize`Use a whole number from ${min}:min: to ${max}:max:.`;
  });

  protected type(typed: string): void {
    const text = westernDigits(typed);
    const isRight = /^\d+$/.test(text) && Number(text) === clamp(Number(text), ...this.limits());
    this.isWrong.set(!isRight);
    if (isRight) this.changed.emit(Number(text));
  }

  protected step(field: HTMLInputElement, by: number): void {
    field.value = String(clamp(this.value() + by, ...this.limits()));
    this.type(field.value);
  }
}
