/** Offers a run as a link, a picture, a GIF and a file, with the player's name if they like. */
import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, ReactiveFormsModule, type AbstractControl } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import {
  MAT_DIALOG_DATA,
  MatDialogActions,
  MatDialogClose,
  MatDialogContent,
  MatDialogTitle,
} from '@angular/material/dialog';
import { MatError, MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import { titleOfRun } from '@app/catalogue/run-titles';
import { FIRST_NAME, LeaderboardService } from '@app/data/leaderboard/leaderboard.service';
import { nameProblem } from '@app/data/leaderboard/names';
import { ExportedRunsService } from '@app/data/runs/exported-runs.service';
import type { PortableRun } from '@app/data/runs/kept-run';
import { download } from '@app/shared/files/download';
import { isolate } from '@app/shared/language/isolate';
import { AppearanceService } from '@app/stage/appearance.service';
import { PictureMakerService } from './picture-maker.service';
import { replayFile } from './replay-file';
import { linkTo } from './replay-link';
import { ShareLink } from './share-link';
import { SharePictures } from './share-pictures';

export interface ShareOffer {
  readonly run: PortableRun;
  /** The name that somebody else's run came with, which it keeps. */
  readonly sender?: string;
  /** Whose challenge the run answers. */
  readonly replyTo?: string;
}

/** The name is optional. */
function problemOf(name: string): string | undefined {
  return name ? nameProblem(name) : undefined;
}

function validSender({ value }: AbstractControl<string>): { name: string } | null {
  const problem = problemOf(value.trim());
  return problem ? { name: problem } : null;
}

@Component({
  selector: 'app-share-dialog',
  // Material's modules would match `dir` with a directive, and that would join the first load.
  imports: [
    MatButton,
    MatDialogActions,
    MatDialogClose,
    MatDialogContent,
    MatDialogTitle,
    MatError,
    MatFormField,
    MatHint,
    MatInput,
    MatLabel,
    ReactiveFormsModule,
    ShareLink,
    SharePictures,
  ],
  templateUrl: './share-dialog.html',
  styleUrl: './share-dialog.scss',
  providers: [PictureMakerService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  protected readonly offer = inject<ShareOffer>(MAT_DIALOG_DATA);
  protected readonly maker = inject(PictureMakerService);
  private readonly location = inject(DOCUMENT).location;
  private readonly exported = inject(ExportedRunsService);
  private readonly lastName = inject(LeaderboardService).lastName;
  private readonly prefersStillness = inject(AppearanceService).prefersStillness;

  /** Only a run that the player played is sent under their name. */
  protected readonly isOwn = this.offer.run.origin === 'played';
  protected readonly hint = this.offer.replyTo
    ? $localize`With a name, your reply is a challenge too.`
    : $localize`With a name, a one-player run opens as a challenge.`;
  private readonly game = isolate(titleOfRun(this.offer.run));
  protected readonly field = new FormControl(this.firstName(), {
    nonNullable: true,
    validators: validSender,
  });
  private readonly typed = toSignal(this.field.valueChanges, { initialValue: this.field.value });

  protected readonly problem = computed(() => problemOf(this.typed().trim()));
  private readonly name = computed(() => (this.problem() ? '' : this.typed().trim()));
  protected readonly link = computed(() =>
    linkTo(this.offer.run.code, this.location.href, this.name()),
  );
  protected readonly text = computed(() =>
    this.name()
      ? $localize`${isolate(this.name())}:name: sends you a run of ${this.game}:game: in Snake Arcade.`
      : $localize`Watch this run of ${this.game}:game: in Snake Arcade.`,
  );
  /** The GIF once there is one, unless the player has asked for less motion. */
  protected readonly preview = computed(() => {
    const [card, gif] = [this.maker.card(), this.maker.gif()];
    if (gif.status === 'done' && !this.prefersStillness())
      return { url: gif.picture.url, alt: $localize`The GIF of this run of ${this.game}:game:` };
    return card.status === 'done'
      ? { url: card.picture.url, alt: $localize`The final board of this run of ${this.game}:game:` }
      : null;
  });

  constructor() {
    // A name that cannot be sent is said to be so while it is typed.
    this.field.markAsTouched();
    this.maker.open(this.offer.run);
  }

  /** Notes that the run has left, and under which name. */
  protected remember(): void {
    const name = this.name();
    this.exported.remember(this.offer.run);
    if (this.isOwn && name) this.lastName.update(() => name);
  }

  protected saveFile(): void {
    const file = replayFile(this.offer.run, this.name());
    this.remember();
    download(file.name, file);
  }

  private firstName(): string {
    if (!this.isOwn) return this.offer.sender ?? '';
    const name = this.lastName.value();
    return name === FIRST_NAME || problemOf(name) ? '' : name;
  }
}
