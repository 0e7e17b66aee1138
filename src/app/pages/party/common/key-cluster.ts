/** One set of keys, drawn as it lies on the keyboard. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import { KEY_SETS } from '@app/screens/crowd-steering';
import { keyName } from '@app/session/input/key-names';
import { itemAt } from '@engine/lists';

/** Gives the names of a set's keys for up, left, down and right, as they are bound now. */
export function injectKeyNames(): (set: number) => string[] {
  const settings = inject(SettingsService);
  return (set) => itemAt(KEY_SETS, set).map((action) => keyName(settings.keysOf(action)[0] ?? ''));
}

@Component({
  selector: 'app-key-cluster',
  template: `
    @for (name of names(); track $index) {
      <kbd>{{ name }}</kbd>
    }
  `,
  styles: `
    :host {
      display: inline-grid;
      grid-template-columns: repeat(3, minmax(1.9em, auto));
      gap: 0.2em;
      direction: ltr;
    }
    kbd {
      grid-row: 2;
      min-width: 0;
      border-radius: 0.4em;
      font-size: 1em;
      line-height: 1.7;
    }
    kbd:first-child {
      grid-area: 1 / 2;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyCluster {
  readonly set = input.required<number>();

  private readonly namesOf = injectKeyNames();

  protected readonly names = computed(() => this.namesOf(this.set()));
}
