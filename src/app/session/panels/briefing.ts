/** A game's goal, its rules and its keys, or its gestures on a touch screen. */
import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import { hintsOf } from '@app/game/general-controls';
import { keyName } from '../input/key-names';
import { controlsOf, type SessionRequest } from '../session-request';
import { goalOf } from '../session-words';

@Component({
  selector: 'app-briefing',
  imports: [NgComponentOutlet],
  template: `
    <p class="goal">{{ goal() }}</p>
    @let screen = request().screen;
    <ng-container
      [ngComponentOutlet]="screen.briefing ?? null"
      [ngComponentOutletInputs]="{ screen }"
    />
    <p class="note touch">{{ controls().touchHint }}</p>
    <dl class="keys">
      @for (hint of hints(); track $index) {
        <div>
          <dt>{{ hint.label }}</dt>
          <dd>
            @for (set of hint.sets; track $index) {
              @if (!$first) {
                {{ or }}
              }
              <span class="ltr">
                @for (name of set; track $index) {
                  <kbd>{{ name }}</kbd>
                }
              </span>
            }
          </dd>
        </div>
      }
    </dl>
  `,
  styleUrl: './briefing.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Briefing {
  readonly request = input.required<SessionRequest>();

  private readonly settings = inject(SettingsService);

  protected readonly or = $localize`:between two keys|:or`;
  protected readonly goal = computed(() => goalOf(this.request()));
  protected readonly controls = computed(() => controlsOf(this.request()));

  /** A single action shows each of its keys; a set of actions shows the first key of each. */
  protected readonly hints = computed(() =>
    hintsOf(this.controls()).map(({ label, sets }) => ({
      label,
      sets: sets.flatMap((actions) => {
        const names = actions.map((action) => this.settings.keysOf(action).map(keyName));
        return actions.length === 1
          ? names.flat().map((name) => [name])
          : [names.flatMap((keys) => keys.slice(0, 1))];
      }),
    })),
  );
}
