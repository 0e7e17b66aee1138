/** The page at `#/custom`: a wall of mechanics to mix, beside a preview in which the mix is played. */
import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router, RouterLink } from '@angular/router';
import { appLink } from '@app/shared/address/app-link';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { BASICS, BOT_STRENGTH } from './basics';
import { ChoiceRow } from './choice-row';
import { ExactNumbers } from './exact-numbers';
import { MixDraftService } from './mix-draft.service';
import { MixShelf } from './mix-shelf';
import { MixSummary } from './mix-summary';
import { RefusalNote } from './refusal-note';
import { SavedMixList } from './saved-mix-list';
import { TileWall } from './tile-wall';

@Component({
  selector: 'app-mixer-page',
  imports: [
    ArrowKeys,
    ChoiceRow,
    ExactNumbers,
    MatButton,
    MixShelf,
    MixSummary,
    RefusalNote,
    RouterLink,
    SavedMixList,
    TileWall,
  ],
  templateUrl: './mixer-page.html',
  styleUrl: './mixer-page.scss',
  providers: [MixDraftService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixerPage {
  private readonly router = inject(Router);
  private readonly feedback = inject(FeedbackService);
  private readonly location = inject(DOCUMENT).location;

  protected readonly draft = inject(MixDraftService);
  protected readonly basics = computed(() =>
    this.draft.mix().opponents > 0 ? [...BASICS, BOT_STRENGTH] : BASICS,
  );

  /** The link opens the game itself, which links back to the mixer. */
  protected async copyLink(): Promise<void> {
    const game = this.router.createUrlTree(['/play/custom'], {
      queryParams: this.draft.rightQuery(),
    });
    const link = appLink(this.location.href, this.router.serializeUrl(game));
    try {
      await navigator.clipboard.writeText(link);
      this.feedback.brief($localize`Link copied.`);
    } catch {
      this.feedback.done(
        $localize`The browser did not allow copying, so copy the link from here: ${isolate(link)}:link:`,
      );
    }
  }
}
