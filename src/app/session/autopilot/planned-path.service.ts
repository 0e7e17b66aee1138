/** Whether the autopilot's planned path is drawn. The choice lasts until the page is closed. */
import { Injectable, signal } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class PlannedPathService {
  private readonly shown = signal(false);

  readonly isShown = this.shown.asReadonly();

  toggle(): void {
    this.shown.update((isShown) => !isShown);
  }
}
