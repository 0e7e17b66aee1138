/** The field that renames a saved score. It never takes the focus, so no keyboard opens unasked. */
import { ChangeDetectionStrategy, Component, effect, input, output } from '@angular/core';
import { FormControl, ReactiveFormsModule, type AbstractControl } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatError, MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { nameProblem } from '@app/data/leaderboard/names';

@Component({
  selector: 'app-name-form',
  imports: [MatButton, MatError, MatFormField, MatInput, MatLabel, ReactiveFormsModule],
  template: `
    <form (submit)="submit($event)">
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label>Name</mat-label>
        <input
          #field
          matInput
          autocomplete="nickname"
          dir="auto"
          enterkeyhint="done"
          spellcheck="false"
          [formControl]="control"
          (focus)="field.select()"
        />
        <mat-error>
          <span role="alert">{{ control.getError('name') }}</span>
        </mat-error>
      </mat-form-field>
      <button matButton="tonal" type="submit">Save</button>
    </form>
  `,
  styles: `
    @use '@angular/material' as mat;

    form {
      @include mat.form-field-overrides(
        (
          container-height: 40px,
          container-vertical-padding: 8px,
        )
      );
      display: flex;
      gap: 0.5rem;
    }
    mat-form-field {
      flex: 1;
      min-width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameForm {
  /** The name that the score has now. */
  readonly name = input.required<string>();
  /** A valid, trimmed name. */
  readonly save = output<string>();

  protected readonly control = new FormControl('', { nonNullable: true, validators: validName });

  constructor() {
    effect(() => this.control.reset(this.name()));
  }

  protected submit(event: Event): void {
    event.preventDefault();
    this.control.markAsTouched();
    if (this.control.valid) this.save.emit(this.control.value.trim());
  }
}

function validName({ value }: AbstractControl<string>): { name: string } | null {
  const problem = nameProblem(value.trim());
  return problem === undefined ? null : { name: problem };
}
