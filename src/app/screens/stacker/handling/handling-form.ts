/** Sliders for the handling, on the settings page and in the game's dialog. A change is stored at once. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { HandlingService } from '@app/data/handling/handling.service';
import { itemAt, range } from '@engine/lists';
import {
  DEFAULT_HANDLING,
  isSameHandling,
  REPEAT_DELAYS,
  REPEAT_RATES,
  SOFT_DROPS,
  type Handling,
} from '@games/stacker/handling';
import { framesInWords, softDropInWords } from './handling-words';

interface Slider {
  readonly name: keyof Handling;
  readonly label: string;
  /** Its positions, from the slowest to the fastest. */
  readonly stops: readonly { readonly value: Handling[keyof Handling]; readonly words: string }[];
}

function frameStops([least, most]: readonly [number, number]): Slider['stops'] {
  return range(most - least + 1).map((index) => ({
    value: most - index,
    words: framesInWords(most - index),
  }));
}

const SLIDERS: readonly Slider[] = [
  { name: 'repeatDelay', label: $localize`Repeat delay (DAS)`, stops: frameStops(REPEAT_DELAYS) },
  { name: 'repeatRate', label: $localize`Repeat rate (ARR)`, stops: frameStops(REPEAT_RATES) },
  {
    name: 'softDrop',
    label: $localize`Soft drop (SDF)`,
    stops: SOFT_DROPS.map((value) => ({ value, words: softDropInWords(value) })),
  },
];

const PRESETS: readonly { readonly label: string; readonly handling: Handling }[] = [
  { label: $localize`:handling|:Default`, handling: DEFAULT_HANDLING },
  { label: $localize`:handling|:Quick`, handling: { repeatDelay: 8, repeatRate: 1, softDrop: 40 } },
  {
    label: $localize`:handling|:Instant`,
    handling: { repeatDelay: 7, repeatRate: 0, softDrop: 'instant' },
  },
];

@Component({
  selector: 'app-handling-form',
  imports: [MatButton, MatSlider, MatSliderThumb],
  templateUrl: './handling-form.html',
  styleUrl: './handling-form.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandlingForm {
  protected readonly handling = inject(HandlingService);
  protected readonly presets = PRESETS;
  protected readonly isSame = isSameHandling;
  protected readonly sliders = SLIDERS.map((slider) => ({
    ...slider,
    wordsAt: (position: number) => slider.stops[position]?.words ?? '',
  }));

  protected positionOf({ name, stops }: Slider): number {
    return stops.findIndex(({ value }) => value === this.handling.value()[name]);
  }

  protected slide({ name, stops }: Slider, position: number): void {
    this.handling.change({ [name]: itemAt(stops, position).value });
  }
}
