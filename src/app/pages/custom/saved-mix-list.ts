/** Saves the present mix under a name, and lists the saved ones. */
import { ChangeDetectionStrategy, Component, inject, input, type OnDestroy } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { findByName, hasMix, type SavedMix } from '@app/data/mixes/saved-mixes';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import { mixIn } from '@app/screens/snake/mix';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { UndoButton } from '@app/shared/messages/undo-button';
import { IgnoreDoubleTap } from '@app/shared/pointer/ignore-double-tap';
import mdiDelete from '@mdi/svg/svg/delete.svg';
import { NameForm } from '../common/name-form/name-form';
import { TileStrip } from './tile-strip';

@Component({
  selector: 'app-saved-mix-list',
  imports: [
    Icon,
    IgnoreDoubleTap,
    MatButton,
    MatIconButton,
    NameForm,
    RouterLink,
    TileStrip,
    UndoButton,
  ],
  template: `
    <header>
      <h2 i18n>Saved mixes</h2>
      <app-undo-button />
    </header>
    <app-name-form name="" (save)="save($event)" />
    <ul appIgnoreDoubleTap>
      @for (mix of mixes.stored.value(); track mix.name) {
        <li>
          <a matButton [routerLink]="[]" [queryParams]="mix.query"
            ><bdi>{{ mix.name }}</bdi></a
          >
          <app-tile-strip [mix]="mixIn(mix.query)" />
          @if (!mixes.isSaved(mix)) {
            <span class="unsaved" i18n>Not saved</span>
          }
          <button matIconButton [attr.aria-label]="deleteLabel(mix)" (click)="remove(mix)">
            <app-icon [svg]="deleteIcon" />
          </button>
        </li>
      } @empty {
        <li class="note" i18n>Give this mix a name to keep it.</li>
      }
    </ul>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.75rem;
      border-radius: 1.375rem;
      background: var(--mat-sys-surface-bright);
      // Room to scroll the last mix clear of a message.
      margin-bottom: 9rem;
    }
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      // As tall as the Undo button, so that the list does not move when that appears.
      min-height: 2.5rem;
    }
    app-tile-strip {
      --tile-size: 2rem;
    }
    .unsaved {
      flex: none;
      margin-inline-start: 0.5rem;
      color: var(--mat-sys-error);
      font: var(--mat-sys-label-medium);
    }
    h2 {
      font-size: 1.125rem;
    }
    ul {
      margin: 0;
      padding: 0;
    }
    li {
      display: flex;
      align-items: center;
    }
    a {
      flex: 1 0 40%;
      justify-content: flex-start;
      overflow: hidden;
      white-space: nowrap;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedMixList implements OnDestroy {
  /** The mix on the page, or null while it has a wrong value. */
  readonly query = input.required<SavedMix['query'] | null>();

  protected readonly mixes = inject(SavedMixesService);
  private readonly feedback = inject(FeedbackService);
  protected readonly deleteIcon = mdiDelete;
  protected readonly mixIn = mixIn;

  /** A message about this list would cover the next game. */
  ngOnDestroy(): void {
    this.feedback.dismiss();
  }

  protected deleteLabel({ name }: SavedMix): string {
    return $localize`Delete ${isolate(name)}:name:`;
  }

  protected save(name: string): void {
    const query = this.query();
    if (query) this.saveMix({ name, query });
    else
      this.feedback.problem($localize`The mix is not saved, because one of its values is wrong.`);
  }

  protected remove(mix: SavedMix): void {
    this.feedback.changed($localize`Deleted “${isolate(mix.name)}:name:”.`, this.mixes.remove(mix));
  }

  private saveMix(mix: SavedMix): void {
    const listed = this.mixes.stored.value();
    if (hasMix(listed, mix) && this.mixes.isSaved(mix)) {
      this.feedback.done($localize`This mix is already saved under that name.`);
      return;
    }
    const message = findByName(listed, mix.name)
      ? $localize`Replaced the mix “${isolate(mix.name)}:name:”.`
      : $localize`Added the mix “${isolate(mix.name)}:name:”.`;
    this.feedback.changed(message, this.mixes.save(mix));
  }
}
