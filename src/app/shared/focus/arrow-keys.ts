/** Makes the buttons and links in its host one stop for Tab, within which the arrow keys move. */
import { afterEveryRender, Directive, ElementRef, inject } from '@angular/core';
import { nearestInNextRow } from './nearest';

@Directive({
  selector: '[appArrowKeys]',
  host: { role: 'toolbar', '(keydown)': 'move($event)', '(focusin)': 'keepStop($event.target)' },
})
export class ArrowKeys {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private stop: HTMLElement | undefined;

  constructor() {
    afterEveryRender(() => this.keepStop(this.stop));
  }

  private get controls(): HTMLElement[] {
    return [...this.host.querySelectorAll<HTMLElement>('button, a')];
  }

  protected keepStop(wanted: unknown): void {
    const { controls } = this;
    this.stop = controls.find((control) => control === wanted) ?? controls[0];
    for (const control of controls) {
      const index = control === this.stop ? '0' : '-1';
      if (control.getAttribute('tabindex') !== index) control.setAttribute('tabindex', index);
    }
  }

  protected move(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.stop) return;
    const next = this.after(event.key, this.stop);
    if (!next) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Left and right keep to the order of reading, so that they reach everything. */
  private after(key: string, from: HTMLElement): HTMLElement | undefined {
    const { controls } = this;
    const rightward = getComputedStyle(this.host).direction === 'rtl' ? -1 : 1;
    switch (key) {
      case 'ArrowLeft':
        return controls[controls.indexOf(from) - rightward];
      case 'ArrowRight':
        return controls[controls.indexOf(from) + rightward];
      case 'ArrowUp':
        return nearestInNextRow(from, controls, 'up');
      case 'ArrowDown':
        return nearestInNextRow(from, controls, 'down');
      case 'Home':
        return controls[0];
      case 'End':
        return controls.at(-1);
      default:
        return undefined;
    }
  }
}
