/** Lists every game's keys, and rebinds one to the next key that is pressed. */
import { LiveAnnouncer } from '@angular/cdk/a11y';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { loadKeyGroups } from '@app/catalogue/load-key-groups';
import { SettingsService } from '@app/data/settings/settings.service';
import type { KeyAction } from '@app/game/control';
import { joinGroups, type KeyPosition } from '@app/game/key-conflicts';
import { keyName } from '@app/session/input/key-names';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { catchError, from, map, of } from 'rxjs';
import { rebind, type Bindings } from './rebinding';

interface Conflict {
  readonly position: KeyPosition;
  readonly problem: string;
  readonly swapped?: Bindings;
}

@Component({
  selector: 'app-key-settings',
  imports: [LoadFailure, MatButton],
  templateUrl: './key-settings.html',
  styleUrl: './key-settings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeySettings {
  protected readonly settings = inject(SettingsService);
  private readonly announcer = inject(LiveAnnouncer);

  /** Null if a game could not be loaded, since its conflicts would then go unseen. */
  protected readonly groups = toSignal(
    from(loadKeyGroups()).pipe(
      map(joinGroups),
      catchError(() => of(null)),
    ),
    { initialValue: [] },
  );
  protected readonly listening = signal<KeyPosition | null>(null);
  protected readonly conflict = signal<Conflict | null>(null);
  protected readonly keyName = keyName;
  protected readonly pressAKey = $localize`Press a key`;

  protected labelOf({ label }: KeyAction, key: string): string {
    return `${label}: ${key}`;
  }

  protected isListening(action: KeyAction, index: number): boolean {
    return this.listening()?.action === action && this.listening()?.index === index;
  }

  protected listen(button: EventTarget | null, position: KeyPosition): void {
    // Safari does not focus a button that is clicked.
    if (button instanceof HTMLElement) button.focus();
    this.conflict.set(null);
    this.listening.set(position);
    void this.announcer.announce($localize`Press a key for ${position.action.label}:action:.`);
  }

  protected hear(event: KeyboardEvent): void {
    const position = this.listening();
    if (!position || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    this.listening.set(null);
    if (event.code === 'Escape' && !position.action.keys.includes('Escape')) return;

    const result = rebind(this.groups() ?? [], this.settings.value().keys, position, event);
    if ('bindings' in result)
      this.apply(
        result.bindings,
        $localize`${position.action.label}:action: is now ${keyName(event.code)}:key:.`,
      );
    else this.conflict.set({ position, ...result });
  }

  protected swap(swapped: Bindings): void {
    this.apply(swapped, $localize`The keys are swapped.`);
  }

  protected reset(): void {
    this.apply({}, $localize`The keys are reset.`);
  }

  private apply(keys: Bindings, message: string): void {
    this.conflict.set(null);
    this.settings.change({ keys });
    void this.announcer.announce(message);
  }
}
