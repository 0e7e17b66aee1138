/** A game's card, for the inside of a link or a button. With the class `wide`, its words are beside its picture. */
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@app/shared/icons/icon';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import type { CardFace } from './cards';

@Component({
  selector: 'app-menu-card',
  imports: [Icon],
  template: `
    <img [src]="'pictures/' + face().picture" alt="" width="320" height="200" />
    <span class="words">
      <strong>{{ face().title }}</strong>
      <span class="note">{{ face().blurb }}</span>
    </span>
    @if (face().standing; as standing) {
      <span class="standing"><app-icon [svg]="icons.mdiTrophy" />{{ standing }}</span>
    }
    <span class="play"><app-icon [svg]="icons.mdiPlay" /></span>
  `,
  styleUrl: './menu-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuCard {
  readonly face = input.required<CardFace>();

  protected readonly icons = { mdiPlay, mdiTrophy };
}
