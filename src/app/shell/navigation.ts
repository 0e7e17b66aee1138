/** The links to every game and page. */
import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { Router, RouterLink, RouterLinkActive } from '@angular/router';
import { pathOf, SECTIONS } from '@app/catalogue/catalogue';
import { Icon } from '@app/shared/icons/icon';
import mdiMedal from '@mdi/svg/svg/medal.svg';
import mdiPodium from '@mdi/svg/svg/podium.svg';
import { entryAt } from './current-entry';
import { PAGE_LINKS } from './page-links';

/** The toolbar has no room for these, and here they stay out of the first load. */
const FURTHER_PAGES = [
  { path: '/achievements', title: $localize`Achievements`, icon: mdiMedal },
  { path: '/league', title: $localize`Leagues`, icon: mdiPodium },
];

// Plain links. Material's list would add the forms package to the first load, and its buttons are
// several paint layers each, which the browser walks on every tick of a game.
@Component({
  selector: 'app-navigation',
  imports: [Icon, RouterLink, RouterLinkActive],
  template: `
    <nav aria-label="Games and pages" i18n-aria-label>
      @for (section of sections; track section.title) {
        <p class="note">{{ section.title }}</p>
        @if ($first) {
          <a
            routerLink="/adventure"
            routerLinkActive
            ariaCurrentWhenActive="page"
            (click)="chosen.emit()"
          >
            <img src="pictures/adventure.svg" alt="" /><ng-container i18n>Adventure</ng-container>
          </a>
        }
        @for (entry of section.entries; track entry.title) {
          <a
            [routerLink]="pathOf(entry)"
            [queryParams]="entry.query"
            [attr.aria-current]="entry === current() ? 'page' : null"
            (click)="chosen.emit()"
          >
            <img [src]="'pictures/' + entry.picture" alt="" />{{ entry.title }}
          </a>
        }
      }
      <hr />
      @for (page of pages; track page.path) {
        <a
          [routerLink]="page.path"
          routerLinkActive
          ariaCurrentWhenActive="page"
          (click)="chosen.emit()"
        >
          <app-icon [svg]="page.icon" />{{ page.title }}
        </a>
      }
    </nav>
  `,
  styleUrl: './navigation.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Navigation {
  readonly chosen = output();

  private readonly router = inject(Router);

  protected readonly sections = SECTIONS;
  protected readonly pages = PAGE_LINKS.flatMap((page) =>
    page.path === '/scores' ? [page, ...FURTHER_PAGES] : [page],
  );
  protected readonly pathOf = pathOf;
  protected readonly current = computed(() => {
    const url = this.router.lastSuccessfulNavigation()?.finalUrl;
    return url && entryAt(url);
  });
}
