/** What an overlay knows of the board that it lies on. */
import { afterRenderEffect, computed, inject, type Signal } from '@angular/core';
import type { SnakePicture } from '../drawing/layer/messages';
import { SnakeBoard } from '../drawing/snake-board';

export interface BoardFeed {
  /** For an SVG in which a cell is one unit. */
  readonly viewBox: Signal<string>;
}

/** Calls `draw` with each frame. It writes to the DOM itself, so a tick needs no change detection. */
export function injectBoardFeed(draw: (picture: SnakePicture) => void): BoardFeed {
  const { frames, settings } = inject(SnakeBoard);
  afterRenderEffect((onCleanup) => {
    const drawing = frames().subscribe(draw);
    onCleanup(() => drawing.unsubscribe());
  });
  return { viewBox: computed(() => `0 0 ${settings().width} ${settings().height}`) };
}
