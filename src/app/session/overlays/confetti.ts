/** One shower of paper over the whole play area, for a record or a win. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { range } from '@engine/lists';

const PIECES = 48;
/** Steps of the golden ratio spread the pieces evenly, with no pattern to see. */
const GOLDEN = 0.618;

@Component({
  selector: 'app-confetti',
  template: `
    @for (piece of pieces; track $index) {
      <i [style.--place]="piece.place" [style.--pace]="piece.pace"></i>
    }
  `,
  styleUrl: './confetti.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Confetti {
  protected readonly pieces = range(PIECES).map((index) => ({
    place: index / PIECES,
    pace: (index * GOLDEN) % 1,
  }));
}
