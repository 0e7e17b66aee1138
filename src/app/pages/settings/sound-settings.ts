/** What is heard, and how loudly. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { SettingsService } from '@app/data/settings/settings.service';
import { SoundService } from '@app/stage/sound/sound.service';

const PERCENT = 100;

@Component({
  selector: 'app-sound-settings',
  imports: [MatSlider, MatSliderThumb, MatSlideToggle],
  templateUrl: './sound-settings.html',
  styleUrl: './sound-settings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoundSettings {
  protected readonly settings = inject(SettingsService);
  private readonly sound = inject(SoundService);

  protected percent(volume: number): number {
    return Math.round(volume * PERCENT);
  }

  protected setVolume(percent: number): void {
    this.settings.change({ volume: percent / PERCENT });
    this.sound.play('eat');
  }
}
