/** Saves the present mix under a name, and lists the saved ones. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { SavedMixesService, type SavedMix } from '@app/data/mixes/saved-mixes.service';
import { Icon } from '@app/shared/icons/icon';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import mdiDelete from '@mdi/svg/svg/delete.svg';
import { NameForm } from '../common/name-form/name-form';

@Component({
  selector: 'app-saved-mix-list',
  imports: [Icon, MatButton, MatIconButton, NameForm, RouterLink],
  template: `
    <h2>Saved mixes</h2>
    <app-name-form name="" (save)="save($event)" />
    <ul>
      @for (mix of mixes.stored.value(); track $index) {
        <li>
          <a matButton [routerLink]="[]" [queryParams]="mix.query"
            ><bdi>{{ mix.name }}</bdi></a
          >
          <button matIconButton [attr.aria-label]="'Delete ' + mix.name" (click)="remove(mix)">
            <app-icon [svg]="deleteIcon" />
          </button>
        </li>
      } @empty {
        <li class="note">Give this mix a name to keep it. Its address shares it too.</li>
      }
    </ul>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.75rem;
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
      flex: 1;
      justify-content: flex-start;
      overflow: hidden;
      white-space: nowrap;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedMixList {
  /** The mix on the form, or null while it has a wrong value. */
  readonly query = input.required<SavedMix['query'] | null>();

  protected readonly mixes = inject(SavedMixesService);
  private readonly feedback = inject(FeedbackService);
  protected readonly deleteIcon = mdiDelete;

  protected save(name: string): void {
    const query = this.query();
    if (query) this.mixes.save({ name, query });
    else this.feedback.problem('The mix is not saved, because a marked field is wrong.');
  }

  protected remove(mix: SavedMix): void {
    this.mixes.remove(mix);
    this.feedback.done(`Deleted “${mix.name}”.`, () => this.mixes.save(mix));
  }
}
