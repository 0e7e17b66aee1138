/** Holds the handling that the player has chosen for Stacker, and keeps it in storage. */
import { Injectable } from '@angular/core';
import { storedJson } from '@app/shared/storage/stored-json';
import { DEFAULT_HANDLING, handlingSchema, type Handling } from '@games/stacker/handling';
import * as v from 'valibot';

const { repeatDelay, repeatRate, softDrop } = handlingSchema.entries;

/** Each bad field falls back by itself, as in the settings. */
const storedSchema = v.object({
  repeatDelay: v.fallback(repeatDelay, DEFAULT_HANDLING.repeatDelay),
  repeatRate: v.fallback(repeatRate, DEFAULT_HANDLING.repeatRate),
  softDrop: v.fallback(softDrop, DEFAULT_HANDLING.softDrop),
});

@Injectable({ providedIn: 'root' })
export class HandlingService {
  readonly stored = storedJson<Handling>({
    name: 'stacker-handling',
    version: 1,
    schema: storedSchema,
    initial: DEFAULT_HANDLING,
  });

  readonly value = this.stored.value;

  /** Says whether the change was stored. It takes effect either way. */
  change(changes: Partial<Handling>): boolean {
    return this.stored.update((handling) => ({ ...handling, ...changes }));
  }
}
