/** Holds the player's settings and keeps them in storage. */
import { Injectable } from '@angular/core';
import { keysOf, type KeyAction } from '@app/game/control';
import { storedJson } from '@app/shared/storage/stored-json';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from './settings';

@Injectable({ providedIn: 'root' })
export class SettingsService {
  readonly stored = storedJson<Settings>({
    name: 'settings',
    version: 1,
    schema: settingsSchema,
    initial: DEFAULT_SETTINGS,
  });

  readonly value = this.stored.value;

  /** Says whether the change was stored. It takes effect either way. */
  change(changes: Partial<Settings>): boolean {
    return this.stored.update((settings) => ({ ...settings, ...changes }));
  }

  toggleMute(): void {
    this.change({ muted: !this.value().muted });
  }

  /** The key codes that an action has now. */
  keysOf(action: KeyAction): readonly string[] {
    return keysOf(this.value().keys, action);
  }
}
