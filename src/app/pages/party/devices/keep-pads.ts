/** Keeps gamepads from working the page while their buttons are the seats'. */
import { DOCUMENT, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { PadButton } from '@app/game/control';
import { PAD_OFFER, type PadEvent } from '@app/session/input/pad-event';
import { CoverService } from '@app/shared/cover/cover.service';
import { fromEvent } from 'rxjs';

/** It lasts as long as the calling component. A dialog or the drawer still gets every button. */
export function keepPads(isKept: (button: PadButton) => boolean): void {
  const { isCovered } = inject(CoverService);
  fromEvent<CustomEvent<PadEvent>>(inject(DOCUMENT), PAD_OFFER, { capture: true })
    .pipe(takeUntilDestroyed())
    .subscribe((offer) => {
      if (!isCovered() && isKept(offer.detail.button)) offer.preventDefault();
    });
}
