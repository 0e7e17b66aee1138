/** Offers a run's card and its GIFs. A share sheet opens only from a press, so a finished GIF waits for one. */
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { download } from '@app/shared/files/download';
import { formatDecimal } from '@app/shared/formatting/numbers';
import { canShare, openShareSheet } from './hand-over';
import { PictureMakerService, type Job } from './picture-maker.service';

const MEGABYTE = 1_000_000;

function messageOf(gif: Job): string {
  if (gif.status === 'working') return $localize`The GIF is being made.`;
  if (gif.status === 'cancelled') return $localize`The GIF was cancelled.`;
  if (gif.status !== 'done') return '';
  const size = formatDecimal(Math.max(0.1, gif.picture.file.size / MEGABYTE), 1);
  return $localize`The GIF is ready. Its size is ${size}:size: MB.`;
}

@Component({
  selector: 'app-share-pictures',
  imports: [MatButton, MatProgressBar],
  templateUrl: './share-pictures.html',
  styles: `
    @use 'rows';

    :host {
      display: contents;
    }
    section {
      @include rows.group;
    }
    mat-progress-bar {
      flex: 100 1 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharePictures {
  protected readonly maker = inject(PictureMakerService);
  protected readonly message = computed(() => messageOf(this.maker.gif()));

  private readonly gifSection = viewChild<ElementRef<HTMLElement>>('gifSection');

  constructor() {
    const page = inject(DOCUMENT);
    const status = computed(() => this.maker.gif().status);
    afterRenderEffect(() => {
      if (status() === 'idle') return;
      const section = this.gifSection()?.nativeElement;
      const outcome = section?.querySelector<HTMLElement>('.outcome button');
      outcome?.scrollIntoView({ block: 'nearest' });
      // Cancel goes when the work ends, and would take the focus with it.
      if (page.activeElement === page.body) (outcome ?? section?.querySelector('button'))?.focus();
    });
  }

  protected hasSheet(file: File): boolean {
    return canShare({ files: [file] });
  }

  protected async share(file: File): Promise<void> {
    if (!(await openShareSheet({ files: [file] }))) this.save(file);
  }

  protected save(file: File): void {
    download(file.name, file);
  }
}
