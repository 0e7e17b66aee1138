/** A ranked list of scores as a plain table, with one row marked and optional Remove buttons. */
import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { mdiTrashCanOutline } from '@mdi/js';
import { Icon } from '../icon/icon';
import type { Entry } from './entry';
import { shownName } from './names';

@Component({
  selector: 'app-score-table',
  imports: [Icon, MatIconButton],
  templateUrl: './score-table.html',
  styleUrl: './score-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreTable {
  readonly entries = input.required<readonly Entry[]>();
  readonly caption = input('Top 10');
  readonly markedId = input<string>();
  readonly removable = input(false, { transform: booleanAttribute });
  readonly remove = output<Entry>();

  protected readonly shownName = shownName;
  protected readonly removeIcon = mdiTrashCanOutline;
}
