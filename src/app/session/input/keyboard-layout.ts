/** What the keys of the player's own keyboard type, where the browser can tell. */
import { signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { finalize, fromEvent, startWith, switchMap } from 'rxjs';

type Layout = ReadonlyMap<string, string>;

/** Only Chromium has this, and it refuses inside another site's frame. */
interface NavigatorWithKeyboard extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<Layout> };
}

const layout = signal<Layout | undefined>(undefined);

async function readLayout({ keyboard }: NavigatorWithKeyboard): Promise<Layout | undefined> {
  try {
    return await keyboard?.getLayoutMap();
  } catch {
    return undefined;
  }
}

/** The character of the key at a place. It reads a signal, as the answer comes late and may change. */
export const characterAt = (code: string): string | undefined => layout()?.get(code);

/** Keeps `characterAt` up to date while the caller lives. No event tells of a new layout. */
export function followKeyboardLayout(): void {
  fromEvent(window, 'focus')
    .pipe(
      startWith(null),
      switchMap(() => readLayout(navigator)),
      takeUntilDestroyed(),
      finalize(() => layout.set(undefined)),
    )
    .subscribe((found) => layout.set(found));
}
