/** The pages that the toolbar links to while the navigation is folded away. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@app/shared/icons/icon';
import { PAGE_LINKS } from './page-links';

// Plain links, for the same reason as the navigation's.
@Component({
  selector: 'app-shortcuts',
  imports: [Icon, RouterLink],
  template: `
    @for (page of pages; track page.path) {
      <a [routerLink]="page.path" [attr.aria-label]="page.title">
        <app-icon [svg]="page.icon" /><span>{{ page.title }}</span>
      </a>
    }
  `,
  styles: `
    :host,
    a {
      display: flex;
      align-items: center;
    }
    a {
      gap: 0.375rem;
      height: 2.5rem;
      padding-inline: 0.625rem;
      border-radius: var(--mat-sys-corner-full);
      color: inherit;
      font: 500 1rem var(--font-display);
      text-decoration: none;

      &:hover {
        background: color-mix(in srgb, currentcolor 10%, transparent);
      }
    }
    app-icon {
      width: 1.25rem;
      height: 1.25rem;
    }
    @media (width < 60rem) {
      a:not(:first-child),
      span {
        display: none;
      }
    }
    @media (width < 24rem) {
      :host {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shortcuts {
  protected readonly pages = PAGE_LINKS;
}
