/** Makes a run's card at once and its GIFs on request, for as long as the dialog is open. */
import { inject, Injectable, signal, type OnDestroy } from '@angular/core';
import { titleOfRun } from '@app/catalogue/run-titles';
import type { PortableRun } from '@app/data/runs/kept-run';
import { describeReplayProblem, OpeningError } from '@app/game/replay-problems';
import { OutfitService } from '@app/screens/snake-art/wardrobe/outfit.service';
import type { Span } from './pictures/shots';
import { Studio } from './pictures/studio';
import { fileNameOf } from './replay-file';

export interface Picture {
  readonly file: File;
  /** A `data:` address, since the Content-Security-Policy allows no `blob:` image. */
  readonly url: string;
}

export type Job =
  | { readonly status: 'idle' | 'cancelled' }
  /** `share` is how much is done, from 0 to 1. */
  | { readonly status: 'working'; readonly share: number }
  | { readonly status: 'done'; readonly picture: Picture }
  | { readonly status: 'failed'; readonly cause: string };

const GIF_ENDINGS: Readonly<Record<Span, string>> = { ending: '-ending.gif', whole: '.gif' };

function done(blob: Blob, name: string): Promise<Job> {
  const file = new File([blob], name, { type: blob.type });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ status: 'done', picture: { file, url: reader.result as string } });
    reader.onerror = () => reject(new Error($localize`The browser could not read the picture.`));
    reader.readAsDataURL(file);
  });
}

function failed(error: unknown): Job {
  if (error instanceof OpeningError)
    return { status: 'failed', cause: describeReplayProblem(error.problem) };
  return { status: 'failed', cause: error instanceof Error ? error.message : '' };
}

@Injectable()
export class PictureMakerService implements OnDestroy {
  private readonly outfit = inject(OutfitService);
  private readonly lifetime = new AbortController();
  private readonly jobs = {
    card: signal<Job>({ status: 'working', share: 0 }),
    gif: signal<Job>({ status: 'idle' }),
  };
  private filming = new AbortController();
  /** It settles after the card, since the replay's worker takes one question at a time. */
  private opened: { readonly run: PortableRun; readonly studio: Promise<Studio> } | null = null;

  readonly card = this.jobs.card.asReadonly();
  readonly gif = this.jobs.gif.asReadonly();

  open(run: PortableRun): void {
    const studio = this.makeCard(run);
    this.opened = { run, studio };
    studio.catch((error: unknown) => this.jobs.card.set(failed(error)));
  }

  /** Takes the place of any other GIF. */
  async makeGif(span: Span): Promise<void> {
    if (!this.opened) return;
    const { run, studio } = this.opened;
    this.filming.abort();
    const filming = (this.filming = new AbortController());
    const report = (job: Job): void => {
      if (!filming.signal.aborted) this.jobs.gif.set(job);
    };
    const onProgress = (share: number): void => report({ status: 'working', share });
    onProgress(0);
    try {
      const blob = await (await studio).gif(span, onProgress, filming.signal);
      report(await done(blob, fileNameOf(run, GIF_ENDINGS[span])));
    } catch (error) {
      report(failed(error));
    }
    filming.abort();
  }

  cancelGif(): void {
    this.filming.abort();
    this.jobs.gif.set({ status: 'cancelled' });
  }

  ngOnDestroy(): void {
    this.filming.abort();
    this.lifetime.abort();
  }

  private async makeCard(run: PortableRun): Promise<Studio> {
    const studio = await Studio.open(run.code, titleOfRun(run), this.outfit, this.lifetime.signal);
    this.jobs.card.set(await done(await studio.png(), fileNameOf(run, '.png')));
    return studio;
  }
}
