/** The way in for a league's results: pasted text, and chosen or dropped files. */
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatProgressBar } from '@angular/material/progress-bar';
import { chooseFiles } from '@app/shared/files/choose-file';
import { LocalNumberPipe } from '@app/shared/formatting/number.pipe';
import { LoadFailure } from '@app/shared/loading/load-failure';
import { subscribeOnceRendered } from '@app/shared/signals/subscribe-once-rendered';
import { fromEvent } from 'rxjs';
import { IntakeService } from '../checking/intake.service';
import { RefusalList } from './refusal-list';

@Component({
  selector: 'app-results-intake',
  imports: [LoadFailure, LocalNumberPipe, MatButton, MatInputModule, MatProgressBar, RefusalList],
  templateUrl: './results-intake.html',
  styles: `
    :host {
      display: contents;
    }
    .card {
      display: flex;
      flex-direction: column;
      gap: 0.75rem;
    }
    app-refusal-list {
      grid-column: 1 / -1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsIntake {
  readonly leagueId = input.required<string>();

  protected readonly service = inject(IntakeService);
  protected readonly hasFoundNothing = signal(false);
  protected readonly intake = computed(() => {
    const intake = this.service.intake();
    return intake?.leagueId === this.leagueId() ? intake : null;
  });

  constructor() {
    // In the capture phase, so that it comes before the shell, which would open the file.
    subscribeOnceRendered(fromEvent<DragEvent>(document, 'drop', { capture: true }), (event) => {
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length === 0) return;
      event.preventDefault();
      void this.takeFiles(files);
    });
  }

  /** Links are checked at once and stay out of the field, where a long chat would be slow to lay out. */
  protected paste(event: ClipboardEvent): void {
    if (this.takeText(event.clipboardData?.getData('text') ?? '')) event.preventDefault();
  }

  protected check(field: HTMLTextAreaElement): void {
    if (this.takeText(field.value)) field.value = '';
  }

  protected async choose(): Promise<void> {
    const files = await chooseFiles();
    if (files.length > 0) await this.takeFiles(files);
  }

  private takeText(text: string): boolean {
    const isTaken = this.service.takeText(this.leagueId(), text);
    this.hasFoundNothing.set(!isTaken);
    return isTaken;
  }

  private takeFiles(files: readonly File[]): Promise<void> {
    this.hasFoundNothing.set(false);
    return this.service.takeFiles(this.leagueId(), files);
  }
}
