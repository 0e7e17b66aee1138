/** One of the player's levels: its picture, which opens it in the editor, and what else can be done with it. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { copyName } from '@app/data/levels/level-names';
import { levelOf, type SavedLevel } from '@app/data/levels/saved-level';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { LevelThumbnail } from '@app/screens/snake/level/level-thumbnail';
import { nameOf, UNTITLED } from '@app/screens/snake/level/level-words';
import { sizeLabel } from '@app/screens/snake/level/size-label';
import { dayOf } from '@app/shared/formatting/dates';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { newId } from '@app/shared/storage/new-id';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { encodeLevel } from '@games/snake/level/formats/level-code';
import { sizeOfLevel } from '@games/snake/level/model/level';
import mdiContentCopy from '@mdi/svg/svg/content-copy.svg';
import mdiDelete from '@mdi/svg/svg/delete.svg';
import mdiPencil from '@mdi/svg/svg/pencil.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiShareVariant from '@mdi/svg/svg/share-variant.svg';
import { LevelActionsService } from './level-actions.service';

@Component({
  selector: 'app-level-card',
  imports: [Icon, LevelThumbnail, MatButton, MatIconButton, RouterLink],
  templateUrl: './level-card.html',
  styleUrl: './level-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelCard {
  readonly saved = input.required<SavedLevel>();

  private readonly levels = inject(SavedLevelsService);
  private readonly feedback = inject(FeedbackService);
  /** The list is made anew at each change to any level, and this keeps the others from being read again. */
  private readonly text = computed(() => this.saved().text);

  protected readonly actions = inject(LevelActionsService);
  protected readonly icons = { mdiContentCopy, mdiDelete, mdiPencil, mdiPlay, mdiShareVariant };
  protected readonly level = computed(() => levelOf({ text: this.text() }));
  protected readonly name = computed(() => nameOf(this.level()));
  protected readonly labels = computed(() => {
    const name = isolate(this.name());
    return {
      edit: $localize`Edit ${name}:name:`,
      play: $localize`Play ${name}:name:`,
      share: $localize`Share ${name}:name:`,
      duplicate: $localize`Duplicate ${name}:name:`,
      delete: $localize`Delete ${name}:name:`,
    };
  });
  /** Null for a level that cannot be played. */
  protected readonly code = computed(() =>
    fatalFlawsOf(this.level()).length > 0 ? null : encodeLevel(this.level()),
  );
  protected readonly facts = computed(() => {
    const { id, changed } = this.saved();
    return [
      sizeLabel(sizeOfLevel(this.level())),
      this.levels.isSaved(id) ? dayOf(changed) : $localize`Not saved`,
      this.level().solution && $localize`Run attached`,
      !this.code() && $localize`:draft of a level|:Unfinished`,
    ]
      .filter(Boolean)
      .join(' · ');
  });

  protected duplicate(): void {
    const taken = this.levels.all().map((saved) => levelOf(saved).name);
    const name = copyName(this.level().name || UNTITLED, taken);
    const copy = { ...this.level(), name };
    this.feedback.changed(
      $localize`Made “${isolate(nameOf(copy))}:name:”.`,
      this.levels.save(newId(), copy),
    );
  }

  protected remove(): void {
    this.feedback.changed(
      $localize`Deleted “${isolate(this.name())}:name:”.`,
      this.levels.remove(this.saved().id),
    );
  }
}
