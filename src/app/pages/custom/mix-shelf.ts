/** Mixes to start from: a surprise, and the named ones. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { newSeed } from '@app/game/new-seed';
import { keyOf, queryOf } from '@app/screens/snake/mix';
import { NAMED_MIXES } from '@app/screens/snake/named-mixes';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import mdiDiceMultiple from '@mdi/svg/svg/dice-multiple.svg';
import { MixCollage } from './mix-collage';
import { MixDraftService } from './mix-draft.service';
import { surprise } from './surprise';

@Component({
  selector: 'app-mix-shelf',
  imports: [ArrowKeys, Icon, MixCollage, RouterLink],
  template: `
    <div
      appArrowKeys
      aria-label="Ready-made mixes"
      i18n-aria-label
      (focusin)="draft.pointedAt.set(null)"
    >
      <button (click)="surpriseMe()">
        <span class="dice"><app-icon [svg]="diceIcon" /></span>
        <span class="name" i18n>Surprise me</span>
      </button>
      @for (named of mixes; track named.key) {
        <a
          [routerLink]="[]"
          [queryParams]="named.query"
          [attr.aria-current]="named.key === key() || null"
          (click)="draft.pointedAt.set(null)"
        >
          <app-mix-collage [named]="named" />
          <span class="name">{{ named.name }}</span>
        </a>
      }
    </div>
  `,
  styleUrl: './mix-shelf.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixShelf {
  protected readonly draft = inject(MixDraftService);
  protected readonly diceIcon = mdiDiceMultiple;
  protected readonly key = computed(() => keyOf(this.draft.mix()));
  protected readonly mixes = NAMED_MIXES.map((named) => ({
    ...named,
    key: keyOf(named.mix),
    query: queryOf(named.mix),
  }));

  protected surpriseMe(): void {
    this.draft.pointedAt.set(null);
    this.draft.replace(queryOf(surprise(this.draft.playable(), newSeed())));
  }
}
