/** What an overlay knows of the board that it lies on. */
import { afterRenderEffect, computed, inject, untracked, type Signal } from '@angular/core';
import { BoardSource, type BoardFrame } from './board-source';

export interface BoardFeed {
  /** For an SVG in which a cell is one unit. */
  readonly viewBox: Signal<string>;
}

/** Calls `draw` with each frame. If it writes to the DOM itself, a tick needs no change detection. */
export function injectBoardFeed(draw: (frame: BoardFrame) => void): BoardFeed {
  const { frames, settings } = inject(BoardSource);
  afterRenderEffect((onCleanup) => {
    const shown = frames();
    const drawing = untracked(() => shown.subscribe(draw));
    onCleanup(() => drawing.unsubscribe());
  });
  return { viewBox: computed(() => `0 0 ${settings().width} ${settings().height}`) };
}
