/** The part of the map that is in sight. Another level starts with the whole of it. */
import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import type { Point, Size } from '@engine/geometry';
import { placementOf, pulled, revealing, WHOLE_MAP, type Space } from '../editing/viewport';
import { DraftService } from './draft.service';

export const ZOOM_STEP = 1.5;

@Injectable({ providedIn: 'root' })
export class CameraService {
  private readonly draft = inject(DraftService);
  private readonly view = linkedSignal({ source: this.draft.id, computation: () => WHOLE_MAP });
  private readonly space = computed((): Space => ({ map: this.draft.size(), room: this.room() }));

  /** In pixels. */
  readonly room = signal<Size>({ width: 0, height: 0 });
  readonly placement = computed(() => placementOf(this.view(), this.space()));

  pull(from: Point, to: Point, factor = 1): void {
    this.view.update((view) => pulled(view, this.space(), from, to, factor));
  }

  /** About the middle of the room. */
  zoom(factor: number): void {
    const middle = { x: this.room().width / 2, y: this.room().height / 2 };
    this.pull(middle, middle, factor);
  }

  showAll(): void {
    this.view.set(WHOLE_MAP);
  }

  reveal(cell: Point): void {
    this.view.update((view) => revealing(view, this.space(), cell));
  }
}
