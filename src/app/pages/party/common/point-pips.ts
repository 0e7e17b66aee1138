/** A player's points as a row of stars, with an outline for each that is still needed. */
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { icu } from '@app/shared/formatting/icu';
import { Icon } from '@app/shared/icons/icon';
import { range } from '@engine/lists';
import mdiStarOutline from '@mdi/svg/svg/star-outline.svg';
import mdiStar from '@mdi/svg/svg/star.svg';

@Component({
  selector: 'app-point-pips',
  imports: [Icon],
  template: `
    @for (star of stars(); track $index) {
      <app-icon [svg]="star" />
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      flex-wrap: wrap;
    }
    app-icon {
      width: 1em;
      height: 1em;
    }
  `,
  host: { role: 'img', '[attr.aria-label]': 'label()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointPips {
  readonly points = input.required<number>();
  readonly target = input.required<number>();

  protected readonly label = computed(() =>
    icu($localize`{points} of {target, plural, one {# point} other {# points}}`, {
      points: this.points(),
      target: this.target(),
    }),
  );
  protected readonly stars = computed(() =>
    range(Math.max(this.points(), this.target())).map((index) =>
      index < this.points() ? mdiStar : mdiStarOutline,
    ),
  );
}
