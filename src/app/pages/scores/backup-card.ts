/** Says why a backup matters, saves and restores one, and offers any data that was set aside. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { BackupReminderService } from '@app/data/backup/backup-reminder.service';
import { BackupService } from '@app/data/backup/backup.service';
import { chooseFile } from '@app/shared/files/choose-file';
import { dayOf } from '@app/shared/formatting/dates';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import mdiBackupRestore from '@mdi/svg/svg/backup-restore.svg';
import mdiShieldCheckOutline from '@mdi/svg/svg/shield-check-outline.svg';
import { OpenFileService } from '../common/files/open-file.service';
import { PersistenceOffer } from './persistence-offer';

@Component({
  selector: 'app-backup-card',
  imports: [Icon, MatButton, PersistenceOffer],
  template: `
    <h2 i18n>Backup</h2>
    <p class="note" i18n>
      Your scores live only in this browser, and a browser may clear its data. A backup is the safe
      copy: one file with your scores, stars, achievements, mixes, levels, settings, replays and
      paused games. Restoring shows what is new in it, and merges that with what is here.
    </p>
    @if (reminder.isDue()) {
      <p class="callout" i18n>You have much to lose, and no recent backup.</p>
    }
    @if (reminder.lastBackup(); as time) {
      <p class="note" i18n>Your last complete backup was made on {{ dayOf(time) }}.</p>
    }
    <div class="actions">
      <button matButton="tonal" (click)="backups.save()">
        <app-icon [svg]="saveIcon" /><ng-container i18n>Download backup</ng-container>
      </button>
      <button matButton="outlined" (click)="restore()">
        <app-icon [svg]="restoreIcon" /><ng-container i18n>Restore backup</ng-container>
      </button>
    </div>
    <h2 i18n>Keeping your data</h2>
    <p class="note" i18n>
      Safari clears a site’s data after seven days without a visit. An app installed from Safari
      starts empty, so download a backup first and restore it there.
    </p>
    <app-persistence-offer />
    @if (setAside.copies().length > 0) {
      <h2 i18n>Unreadable data</h2>
      <p class="note" i18n>
        Some saved data could not be read. It is kept here just as it was found.
      </p>
      <div class="actions">
        <button matButton="outlined" (click)="setAside.download()" i18n>Download a copy</button>
        <button matButton (click)="discard()" i18n>Delete it</button>
      </div>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.75rem;
    }
    h2 {
      font-size: 1.25rem;
    }
    h2:not(:first-child) {
      margin-top: 0.75rem;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackupCard {
  private readonly feedback = inject(FeedbackService);
  private readonly opener = inject(OpenFileService);

  protected readonly backups = inject(BackupService);
  protected readonly reminder = inject(BackupReminderService);
  protected readonly setAside = inject(SetAsideService);
  protected readonly dayOf = dayOf;
  protected readonly saveIcon = mdiShieldCheckOutline;
  protected readonly restoreIcon = mdiBackupRestore;

  protected async restore(): Promise<void> {
    const file = await chooseFile();
    if (file) await this.opener.open(file, 'backup');
  }

  protected discard(): void {
    this.feedback.changed($localize`Deleted the unreadable data.`, this.setAside.discard());
  }
}
