/** Imports a file that is dropped anywhere on the page. The code for it loads only then. */
import { Directive, inject, Injector } from '@angular/core';

@Directive({
  selector: '[appFileDrop]',
  // On the document, because a file dropped on a dialog would otherwise replace the page.
  host: { '(document:dragover)': 'allow($event)', '(document:drop)': 'drop($event)' },
})
export class FileDrop {
  private readonly injector = inject(Injector);

  protected allow(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected async drop(event: DragEvent): Promise<void> {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const { ScoreFileService } = await import('@app/pages/common/score-import/score-file.service');
    await this.injector.get(ScoreFileService).importDropped(files);
  }
}
