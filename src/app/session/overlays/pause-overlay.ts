/** Fades the board in a pause. It holds no words, which could hide a snake. */
import { ChangeDetectionStrategy, Component } from '@angular/core';

@Component({
  selector: 'app-pause-overlay',
  template: '',
  styles:
    ':host { position: absolute; inset: 0; background: var(--board-veil, color-mix(in srgb, var(--board-ground) 35%, transparent)); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseOverlay {}
