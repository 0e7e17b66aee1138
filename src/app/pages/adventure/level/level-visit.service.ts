/** The level that the page's address names, and what the page's parts share about it. */
import { computed, inject, Injectable, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { adventureLevel, type AdventureLevel } from '@app/catalogue/adventure/adventure-levels';
import { STARS } from '@app/data/progress/adventure-progress';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { map } from 'rxjs';

export const FAILURES_BEFORE_GHOST = 3;

@Injectable()
export class LevelVisitService {
  private readonly progress = inject(AdventureProgressService);

  /** As it is written in the address. */
  readonly id = toSignal(
    inject(ActivatedRoute).paramMap.pipe(map((params) => params.get('id') ?? '')),
    { requireSync: true },
  );
  /** Undefined if there is no such level. */
  readonly entry = computed((): AdventureLevel | undefined => adventureLevel(this.id()));
  /** By star, whether any attempt has earned it. */
  readonly earned = computed(() =>
    STARS.map((star) => this.progress.of(this.id()).stars.includes(star)),
  );
  readonly offersGhost = computed(
    () => this.progress.of(this.id()).failures >= FAILURES_BEFORE_GHOST,
  );
  /** Each level begins without its ghost. */
  readonly showsGhost = linkedSignal({ source: this.id, computation: () => false });

  toggleGhost(): void {
    this.showsGhost.update((shows) => !shows && this.offersGhost());
  }
}
