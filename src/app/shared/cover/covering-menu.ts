/** Counts the page as covered while its host's menu is open. */
import { Directive, inject, type OnDestroy } from '@angular/core';
import { CoverService } from './cover.service';

@Directive({
  selector: '[matMenuTriggerFor][appCoveringMenu]',
  host: { '(menuOpened)': 'uncover = cover.add()', '(menuClosed)': 'uncover?.()' },
})
export class CoveringMenu implements OnDestroy {
  protected readonly cover = inject(CoverService);
  protected uncover: (() => void) | undefined;

  ngOnDestroy(): void {
    this.uncover?.();
  }
}
