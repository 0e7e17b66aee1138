/**
 * Drops the second click of a double click or tap on the host's buttons and links. Where a click
 * removes a row, the second would land on whatever took its place.
 */
import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

@Directive({
  selector: '[appIgnoreDoubleTap]',
  host: { '(pointerdown)': 'isTouch = $event.pointerType === "touch"' },
})
export class IgnoreDoubleTap {
  protected isTouch = false;
  private lastClick: MouseEvent | undefined;

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    fromEvent<MouseEvent>(host, 'click', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((click) => this.check(click));
  }

  private check(click: MouseEvent): void {
    const { lastClick } = this;
    this.lastClick = click;
    // `detail` counts a mouse's clicks, and is 0 for a key. Not every browser counts taps in it.
    const isTap = this.isTouch && click.detail > 0;
    const isSecond = click.detail > 1 || (isTap && !!lastClick && isDoubleTap(lastClick, click));
    if (isSecond && click.target instanceof Element && click.target.closest('a, button')) {
      click.preventDefault();
      click.stopPropagation();
    }
  }
}
