/** Dims the board in a pause. It holds no words, which could hide a snake. */
import { ChangeDetectionStrategy, Component } from '@angular/core';

@Component({
  selector: 'app-pause-overlay',
  template: '',
  styles:
    ':host { position: absolute; inset: 0; background: var(--board-veil, rgb(0 0 0 / 30%)); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseOverlay {}
