/** The main menu: every game as a card with a picture and one line. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatRipple } from '@angular/material/core';
import { RouterLink } from '@angular/router';
import { pathOf, SECTIONS } from '@app/catalogue/catalogue';

@Component({
  selector: 'app-menu-page',
  imports: [MatRipple, RouterLink],
  template: `
    <h1>Pick a game</h1>
    @for (section of sections; track section.title) {
      <h2>{{ section.title }}</h2>
      <ul>
        @for (entry of section.entries; track entry.title) {
          <li>
            <a matRipple [routerLink]="pathOf(entry)" [queryParams]="entry.query">
              <img [src]="'pictures/' + entry.picture" alt="" width="320" height="200" />
              <h3>{{ entry.title }}</h3>
              <p class="note">{{ entry.blurb }}</p>
            </a>
          </li>
        }
      </ul>
    }
  `,
  styleUrl: './menu-page.scss',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuPage {
  protected readonly sections = SECTIONS;
  protected readonly pathOf = pathOf;
}
