/** Follows how many device pixels an element covers. Call it in an injection context. */
import { DestroyRef, inject } from '@angular/core';
import type { Size } from '@engine/geometry';

/** Reports whenever the size or the pixel ratio changes, unless the element has no size. */
export function watchPixels(element: HTMLElement, report: (pixels: Size) => void): void {
  const watching = new AbortController();
  const measure = (): void => {
    const width = Math.round(element.clientWidth * devicePixelRatio);
    const height = Math.round(element.clientHeight * devicePixelRatio);
    if (width > 0 && height > 0) report({ width, height });
  };
  const watchRatio = (): void => {
    const onChange = (): void => {
      measure();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: watching.signal,
    });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchRatio();
  inject(DestroyRef).onDestroy(() => {
    observer.disconnect();
    watching.abort();
  });
}
