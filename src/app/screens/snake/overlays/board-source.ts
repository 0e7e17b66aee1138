/** The board, as the overlays that lie on it may read it. `SnakeBoard` provides it. */
import type { Signal } from '@angular/core';
import type { Size } from '@engine/geometry';
import type { Snapshot } from '@engine/runtime/protocol';
import type { SnakeTypes } from '@games/snake/core/state';
import type { Observable } from 'rxjs';

export type BoardFrame = Pick<Snapshot<SnakeTypes>, 'view' | 'interval'>;

export abstract class BoardSource {
  abstract readonly settings: Signal<Size>;
  abstract readonly frames: Signal<Observable<BoardFrame>>;
}
