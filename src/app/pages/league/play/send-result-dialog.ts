/** Asks for the player's name, and hands over their best run as a link or a file that carries it. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import {
  MAT_DIALOG_DATA,
  MatDialogActions,
  MatDialogClose,
  MatDialogContent,
  MatDialogTitle,
} from '@angular/material/dialog';
import { MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import { FIRST_NAME, LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { nameProblem } from '@app/data/leaderboard/names';
import type { BestTry } from '@app/data/leagues/best-tries.service';
import { download } from '@app/shared/files/download';
import { fileOfCode } from '../../common/sharing/replay-file';
import { linkTo } from '../../common/sharing/replay-link';
import { ShareLink } from '../../common/sharing/share-link';
import { leagueFileName, resultOf } from '../words/league-words';

@Component({
  selector: 'app-send-result-dialog',
  imports: [
    MatButton,
    MatDialogActions,
    MatDialogClose,
    MatDialogContent,
    MatDialogTitle,
    MatFormField,
    MatHint,
    MatInput,
    MatLabel,
    ShareLink,
  ],
  templateUrl: './send-result-dialog.html',
  styleUrl: '../../../shared/cover/dialog-content.scss',
  styles: '.content { width: 22rem; max-width: 100%; padding-top: 0.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SendResultDialog {
  private readonly best = inject<BestTry>(MAT_DIALOG_DATA);
  private readonly lastName = inject(LeaderboardService).lastName;
  private readonly location = inject(DOCUMENT).location;

  protected readonly result = resultOf(this.best, this.best.ranking);
  /** The name that every new player has would put a whole class in one row. */
  protected readonly firstText = this.lastName.value() === FIRST_NAME ? '' : this.lastName.value();
  protected readonly name = signal(this.firstText);
  protected readonly problem = computed(() => nameProblem(this.name()));
  protected readonly link = computed(() =>
    linkTo(this.best.code, this.location.href, this.problem() ? '' : this.name()),
  );

  protected saveFile(): void {
    this.rememberName();
    const file = fileOfCode(this.best.code, leagueFileName(this.name()), this.name());
    download(file.name, file);
  }

  protected rememberName(): void {
    this.lastName.update(() => this.name());
  }
}
