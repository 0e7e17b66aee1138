/** How games move, resume and are steered. */
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { SettingsService } from '@app/data/settings/settings.service';
import { AppearanceService } from '@app/stage/appearance.service';

@Component({
  selector: 'app-play-settings',
  imports: [MatSlideToggle],
  templateUrl: './play-settings.html',
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaySettings {
  protected readonly settings = inject(SettingsService);
  protected readonly prefersStillness = inject(AppearanceService).prefersStillness;
}
