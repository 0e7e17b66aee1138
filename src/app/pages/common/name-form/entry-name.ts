/** Says what name a score is stored under, or that it is not stored, above the field to rename it. */
import { LiveAnnouncer } from '@angular/cdk/a11y';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { findById, type Entry } from '@app/data/leaderboard/entry';
import { LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { shownName } from '@app/data/leaderboard/names';
import { NameForm } from './name-form';

@Component({
  selector: 'app-entry-name',
  imports: [NameForm],
  template: `
    @if (isSaved()) {
      <!-- Not a live region, which would be read out again at every letter. -->
      <p class="note" i18n>
        Saved as <bdi>{{ shownName(entry().name) }}</bdi>
      </p>
    } @else if (isScoreSaved()) {
      <p class="problem" role="alert" i18n>
        The new name is not saved, because storage is blocked or full. Free some space to keep it.
      </p>
    } @else {
      <p class="problem" role="alert" i18n>
        This score is not saved, because storage is blocked or full. Export keeps it as a file.
      </p>
    }
    <app-name-form [name]="entry().name" (typed)="rename.emit($event)" (save)="save($event)" />
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.625rem;
    }
    .note {
      text-align: center;
    }
    bdi {
      display: inline-block;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      vertical-align: bottom;
      white-space: nowrap;
      color: var(--mat-sys-on-surface);
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntryName {
  readonly board = input.required<string>();
  readonly entry = input.required<Entry>();
  /** The name to store now. It comes at each letter. */
  readonly rename = output<string>();
  /** The player has pressed Save. */
  readonly confirmed = output();

  private readonly leaderboard = inject(LeaderboardService);
  private readonly announcer = inject(LiveAnnouncer);

  protected readonly shownName = shownName;
  protected readonly isSaved = computed(() =>
    this.leaderboard.isSaved(this.board(), this.entry().id),
  );
  protected readonly isScoreSaved = computed(() => {
    const { id, points } = this.entry();
    return findById(this.leaderboard.savedEntries(this.board()), id)?.points === points;
  });

  protected save(name: string): void {
    this.rename.emit(name);
    if (this.isSaved()) void this.announcer.announce($localize`The name is stored.`);
    this.confirmed.emit();
  }
}
