/** Covers the board between two levels, and offers the next one. */
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
  viewChild,
  type OnDestroy,
} from '@angular/core';
import { MatButton } from '@angular/material/button';

@Component({
  selector: 'app-level-banner',
  imports: [MatButton],
  template: `
    <div>
      <h2>{{ heading() }}</h2>
      <button #button matButton="filled" (click)="next.emit()">Next level</button>
    </div>
  `,
  styles: 'button { margin-top: 0.5rem; height: 3rem; }',
  host: { class: 'board-banner' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelBanner implements OnDestroy {
  readonly heading = input.required<string>();
  readonly next = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly button = viewChild.required<unknown, ElementRef<HTMLElement>>('button', {
    read: ElementRef,
  });
  private board: HTMLElement | null = null;

  constructor() {
    afterNextRender(() => {
      this.board = this.host.closest('[role="application"]');
      if (this.board) this.button().nativeElement.focus();
    });
  }

  ngOnDestroy(): void {
    this.board?.focus();
  }
}
