/** What is heard and felt, and how loudly. */
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { SettingsService } from '@app/data/settings/settings.service';
import { AppearanceService } from '@app/stage/appearance.service';
import { playMusic } from '@app/stage/sound/music/play-music';
import { SoundService } from '@app/stage/sound/sound.service';
import { VibrationService } from '@app/stage/sound/vibration.service';

const PERCENT = 100;
const SAMPLE_BARS = 2;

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
  protected readonly vibration = inject(VibrationService);
  protected readonly prefersStillness = inject(AppearanceService).prefersStillness;
  private readonly isSampling = signal(false);

  constructor() {
    playMusic(() => this.isSampling() && { mood: 'sunny', bars: SAMPLE_BARS });
  }

  protected percent(volume: number): number {
    return Math.round(volume * PERCENT);
  }

  protected setVolume(percent: number): void {
    this.settings.change({ volume: percent / PERCENT });
    this.sound.play('eat');
  }

  protected setMusic(music: boolean): void {
    this.settings.change({ music });
    this.isSampling.set(music);
  }

  protected setVibration(vibration: boolean): void {
    this.settings.change({ vibration });
    this.vibration.buzz('bonus');
  }
}
