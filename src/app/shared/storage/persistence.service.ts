/** Whether the browser has agreed not to clear the app's data when it runs short of space. */
import { Injectable, signal } from '@angular/core';

export type Persistence = 'unavailable' | 'notAsked' | 'granted' | 'refused';

@Injectable({ providedIn: 'root' })
export class PersistenceService {
  private readonly answer = signal<Persistence | null>(null);

  /** Null until the browser has answered. */
  readonly state = this.answer.asReadonly();

  constructor() {
    void this.learn(() => navigator.storage.persisted(), 'notAsked');
  }

  /** Firefox puts the question to the player, so call this only from a button that asks for it. */
  ask(): Promise<void> {
    return this.learn(() => navigator.storage.persist(), 'refused');
  }

  private async learn(isGranted: () => Promise<boolean>, otherwise: Persistence): Promise<void> {
    try {
      this.answer.set((await isGranted()) ? 'granted' : otherwise);
    } catch {
      // `navigator.storage` is missing over plain HTTP, and rejects where storage is blocked.
      this.answer.set('unavailable');
    }
  }
}
