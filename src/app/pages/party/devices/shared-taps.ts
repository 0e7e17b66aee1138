/** A browser makes no click of a tap while another finger is on the screen, so this makes it. */
import { Directive } from '@angular/core';
import { clickForTap } from '@app/shared/pointer/click-for-tap';

interface Finger {
  readonly control: HTMLElement | null;
  isShared: boolean;
}

function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('button, a') : null;
}

@Directive({
  host: {
    '(pointerdown)': 'land($event)',
    '(document:pointerup)': 'lift($event)',
    '(document:pointercancel)': 'fingers.delete($event.pointerId)',
  },
})
export class SharedTaps {
  protected readonly fingers = new Map<number, Finger>();

  protected land({ pointerType, pointerId, isPrimary, target }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    // The first finger on the screen shows that any others have gone unheard.
    if (isPrimary) this.fingers.clear();
    for (const finger of this.fingers.values()) finger.isShared = true;
    this.fingers.set(pointerId, { control: controlAt(target), isShared: !isPrimary });
  }

  protected lift({ pointerId, x, y }: PointerEvent): void {
    const { control, isShared } = this.fingers.get(pointerId) ?? {};
    this.fingers.delete(pointerId);
    if (isShared && control && control === controlAt(document.elementFromPoint(x, y)))
      clickForTap(control);
  }
}
