/** Opens a file that is dropped anywhere on the page. The code for it loads only then. */
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { CoverService } from '@app/shared/cover/cover.service';
import { LoadFailure } from '@app/shared/loading/load-failure';

@Component({
  selector: 'app-file-drop',
  imports: [LoadFailure],
  // The snack bar is lazy code too, so this message cannot use it.
  template: `
    @if (hasLoadFailed()) {
      <app-load-failure i18n
        >The file was not opened, because a part of the app could not be loaded.</app-load-failure
      >
    }
  `,
  styles: '.problem { margin: 0.5rem; }',
  // On the document, because a file dropped on a dialog would otherwise replace the page.
  host: { '(document:dragover)': 'allow($event)', '(document:drop)': 'drop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileDrop {
  private readonly injector = inject(Injector);
  private readonly cover = inject(CoverService);

  protected readonly hasLoadFailed = signal(false);

  protected allow(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected async drop(event: DragEvent): Promise<void> {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    // Covering the game pauses it, without waiting for the code or the file.
    const uncover = this.cover.add();
    try {
      await this.open(files);
    } finally {
      // Effects run before a render. They would miss a cover that came and went between two.
      afterNextRender(uncover, { injector: this.injector });
    }
  }

  private async open(files: readonly File[]): Promise<void> {
    const code = await import('@app/pages/common/files/open-file.service').catch(() => undefined);
    this.hasLoadFailed.set(!code);
    if (code) await this.injector.get(code.OpenFileService).openDropped(files);
  }
}
