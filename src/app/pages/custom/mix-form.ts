/** The fields of a custom mix. They hold text, as an address does, so a wrong value can be shown. */
import { ChangeDetectionStrategy, Component, effect, input, output } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  FormControl,
  FormRecord,
  ReactiveFormsModule,
  type ValidationErrors,
} from '@angular/forms';
import { MatError, MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import { MatOption, MatSelect } from '@angular/material/select';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { MIX_NAMES, MIX_PARAMS, textOf, type MixName } from '@app/screens/snake/mix';
import type { ParamProblem, Query } from '@app/shared/address/param';
import { FIELD_GROUPS } from './mix-fields';

function defaultText(name: MixName): string {
  return textOf(MIX_PARAMS[name].fallback);
}

@Component({
  selector: 'app-mix-form',
  imports: [
    MatError,
    MatFormField,
    MatHint,
    MatInput,
    MatLabel,
    MatOption,
    MatSelect,
    MatSlideToggle,
    ReactiveFormsModule,
  ],
  templateUrl: './mix-form.html',
  styleUrl: './mix-form.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixForm {
  readonly query = input.required<Query>();
  readonly problems = input<readonly ParamProblem[]>([]);
  /** Every field that differs from its default. */
  readonly queryChange = output<Query>();

  protected readonly groups = FIELD_GROUPS;
  protected readonly form = new FormRecord(
    Object.fromEntries(MIX_NAMES.map((name) => [name, this.controlFor(name)])),
  );

  constructor() {
    this.form.markAllAsTouched();
    effect(() => MIX_NAMES.forEach((name) => this.show(name)));
    this.form.valueChanges.pipe(takeUntilDestroyed()).subscribe((texts) => {
      const entries = MIX_NAMES.map((name) => [name, texts[name]?.trim()] as const);
      this.queryChange.emit(
        Object.fromEntries(entries.filter(([name, text]) => text !== defaultText(name))),
      );
    });
  }

  protected problemWith(name: string): string | undefined {
    return this.problems().find((problem) => problem.name === name)?.message;
  }

  protected setSwitch(name: string, isOn: boolean): void {
    this.form.patchValue({ [name]: textOf(isOn) });
  }

  private controlFor(name: MixName): FormControl<string> {
    const validators = (): ValidationErrors | null =>
      this.problemWith(name) ? { mix: true } : null;
    return new FormControl('', { nonNullable: true, validators });
  }

  private show(name: MixName): void {
    const control = this.form.controls[name];
    const text = this.query()[name] ?? defaultText(name);
    if (control?.value.trim() !== text) control?.setValue(text, { emitEvent: false });
    // A field can turn wrong on account of another.
    control?.updateValueAndValidity({ emitEvent: false });
  }
}
