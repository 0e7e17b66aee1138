/** A level on the map: a link with its stars, or while it is locked, a button that says what opens it. */
import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import {
  titleOfLevel,
  type AdventureLevel,
  type LevelKind,
} from '@app/catalogue/adventure/adventure-levels';
import { lockOn } from '@app/catalogue/adventure/unlocking';
import { LEVELS_PER_WORLD, pathTo, STARS_PER_LEVEL } from '@app/catalogue/adventure/worlds';
import { STARS } from '@app/data/progress/adventure-progress';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { nameOf } from '@app/screens/snake/level/level-words';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiCrown from '@mdi/svg/svg/crown.svg';
import mdiLock from '@mdi/svg/svg/lock.svg';
import mdiPuzzle from '@mdi/svg/svg/puzzle.svg';
import mdiSwordCross from '@mdi/svg/svg/sword-cross.svg';
import { StarIcon } from '../stars/star-icon';
import {
  demandOf,
  KIND_NAMES,
  lockedSentence,
  lockSentence,
  starTally,
} from '../words/adventure-words';

export const KIND_ICONS: Readonly<Record<LevelKind, string>> = {
  timed: '',
  puzzle: mdiPuzzle,
  rival: mdiSwordCross,
  setPiece: mdiCrown,
};

@Component({
  selector: 'app-level-stop',
  imports: [Icon, NgTemplateOutlet, RouterLink, StarIcon],
  templateUrl: './level-stop.html',
  styleUrl: './level-stop.scss',
  host: { '[class.last]': 'isLast()', '[class.puzzle]': 'entry().kind === "puzzle"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelStop {
  readonly entry = input.required<AdventureLevel>();
  /** Whether it is where the player goes on. */
  readonly isCurrent = input.required<boolean>();

  private readonly progress = inject(AdventureProgressService);
  private readonly feedback = inject(FeedbackService);

  protected readonly lockIcon = mdiLock;
  protected readonly kindIcon = computed(() => KIND_ICONS[this.entry().kind]);
  protected readonly path = computed(() => pathTo(this.entry()));
  protected readonly isLast = computed(() => this.entry().number === LEVELS_PER_WORLD);
  protected readonly lock = computed(() => lockOn(this.entry(), this.progress.stored.value()));
  private readonly starCount = computed(() => this.progress.of(this.entry().id).stars.length);
  protected readonly stars = computed(() => STARS.map((star) => star < this.starCount()));

  /** A locked world has one sign for all of its levels. */
  protected readonly caption = computed(() => {
    const lock = this.lock();
    if (!lock) return nameOf(this.entry().level);
    return lock.needs === 'wins' && lock.count === 1 ? demandOf(lock) : '';
  });

  protected readonly label = computed(() => {
    const [entry, lock] = [this.entry(), this.lock()];
    const standing = lock
      ? [$localize`Locked.`, lockSentence(lock, entry.world)].join(' ')
      : starTally(this.starCount(), STARS_PER_LEVEL);
    return [titleOfLevel(entry), KIND_NAMES[entry.kind], standing].filter(Boolean).join('. ');
  });

  protected explainLock(): void {
    const lock = this.lock();
    if (lock) this.feedback.brief(lockedSentence(this.entry(), lock));
  }
}
