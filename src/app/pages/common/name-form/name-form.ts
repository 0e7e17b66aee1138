/** The field that names a score or a mix. It never takes the focus, so no keyboard opens unasked. */
import { ChangeDetectionStrategy, Component, effect, input, output } from '@angular/core';
import { FormControl, ReactiveFormsModule, type AbstractControl } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatError, MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { nameProblem, translatedName } from '@app/data/leaderboard/names';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';

@Component({
  selector: 'app-name-form',
  imports: [MatButton, MatError, MatFormField, MatInput, MatLabel, ReactiveFormsModule],
  template: `
    <form (submit)="submit($event)">
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label i18n>Name</mat-label>
        <input
          #field
          matInput
          autocomplete="nickname"
          dir="auto"
          enterkeyhint="done"
          spellcheck="false"
          [formControl]="control"
          (focus)="field.select(); settledName = name()"
        />
        <mat-error>
          <span role="alert">{{ control.getError('name') }}</span>
        </mat-error>
      </mat-form-field>
      <button matButton="tonal" type="submit" i18n>Save</button>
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
  /**
   * The name to store after each letter: the trimmed text while it is valid, and otherwise the name
   * from before the typing, so that one that grows too long is not left cut short.
   */
  readonly typed = output<string>();
  /** A valid, trimmed name, when the player presses Save. */
  readonly save = output<string>();

  protected readonly control = new FormControl('', { nonNullable: true, validators: validName });
  protected settledName = '';
  private typedName: string | undefined;

  constructor() {
    effect(() => this.show(this.name()));
    subscribeOnceRendered(this.control.valueChanges, (text) => this.type(text.trim()));
  }

  protected submit(event: Event): void {
    event.preventDefault();
    this.control.markAsTouched();
    if (this.control.invalid) return;
    this.settledName = this.nameFor(this.control.value.trim());
    this.save.emit(this.settledName);
  }

  /** A name that comes back from typing is left alone, or the caret and any last space would go. */
  private show(name: string): void {
    if (name === this.typedName) return;
    this.settledName = name;
    this.typedName = undefined;
    this.control.reset(translatedName(name), { emitEvent: false });
  }

  /** The default name is shown translated, and left like that it stays as it is stored. */
  private nameFor(text: string): string {
    return text === translatedName(this.settledName) ? this.settledName : text;
  }

  private type(text: string): void {
    // Say at once why a name is not taken, but not that a field which was just cleared is empty.
    if (text) this.control.markAsTouched();
    else this.control.markAsUntouched();
    this.typedName = this.control.valid ? this.nameFor(text) : this.settledName;
    this.typed.emit(this.typedName);
  }
}

function validName({ value }: AbstractControl<string>): { name: string } | null {
  const problem = nameProblem(value.trim());
  return problem === undefined ? null : { name: problem };
}
