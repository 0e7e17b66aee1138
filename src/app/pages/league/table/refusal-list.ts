/** The results that the latest check refused, each with its reason. */
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { nameProblem, shownName } from '@app/data/leaderboard/names';
import { NameForm } from '../../common/name-form/name-form';
import { IntakeService } from '../checking/intake.service';
import { placeOf, reasonSentence } from '../checking/refusal-words';
import type { Refusal } from '../checking/sort-out';

@Component({
  selector: 'app-refusal-list',
  imports: [MatButton, NameForm],
  template: `
    <h2 id="refused" i18n>Refused</h2>
    <ul aria-labelledby="refused">
      @for (refusal of refusals(); track refusal) {
        <li>
          <p class="note">
            <bdi class="name">{{ shownName(refusal.sent.name) }}</bdi>
            <bdi>{{ placeOf(refusal.sent) }}</bdi>
            <span>{{ reasonSentence(refusal.reason) }}</span>
          </p>
          @if (refusal.entry; as entry) {
            @if (nameProblem(entry.name)) {
              <app-name-form
                name=""
                (save)="intake.overrule(refusal, { ...entry, name: $event })"
              />
            } @else {
              <button matButton="outlined" (click)="intake.overrule(refusal, entry)" i18n>
                Count it anyway
              </button>
            }
          }
        </li>
      }
    </ul>
  `,
  styles: `
    :host {
      display: block;
    }
    ul {
      margin: 0.5rem 0 0;
      padding: 0;
    }
    li {
      display: flex;
      flex-wrap: wrap;
      gap: 0.5rem;
      align-items: center;
      padding-block: 0.5rem;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    p {
      flex: 1 1 16rem;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    .name {
      margin-inline-end: 0.5rem;
      color: var(--mat-sys-on-surface);
      font-weight: 700;
    }
    span {
      display: block;
      color: var(--mat-sys-error);
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RefusalList {
  readonly refusals = input.required<readonly Refusal[]>();

  protected readonly intake = inject(IntakeService);
  protected readonly shownName = shownName;
  protected readonly nameProblem = nameProblem;
  protected readonly placeOf = placeOf;
  protected readonly reasonSentence = reasonSentence;
}
