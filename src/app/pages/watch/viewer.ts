/** Shows a checked replay: its game's own stage, the controls, and what can be done with the run. */
import { ChangeDetectionStrategy, Component, computed, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { labelOf } from '@app/data/runs/kept-run';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Screen } from '@app/game/screen';
import { headline, spokenScores } from '@app/game/verdict';
import { GameStage } from '@app/session/view/game-stage';
import { TickHook } from '@app/session/view/tick-hook';
import { controlClicks } from '@app/shared/focus/control-clicks';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import { mdiDownload, mdiGhost, mdiLinkVariant, mdiPin, mdiPinOutline, mdiPlay } from '@mdi/js';
import { fromEvent } from 'rxjs';
import { ShareService } from '../common/sharing/share.service';
import { injectChecked } from '../common/verification/verification.service';
import { shownMarks } from './marks';
import { PlaybackBar } from './playback-bar';
import { PlaybackController } from './playback-controller';
import { KEY_HINTS, obeyKey } from './playback-keys';
import { viewedRun } from './viewed-run';

@Component({
  selector: 'app-viewer',
  imports: [GameStage, Icon, MatButton, RouterLink, PlaybackBar],
  templateUrl: './viewer.html',
  styleUrl: './viewer.scss',
  hostDirectives: [TickHook],
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Viewer {
  protected readonly library = inject(RunLibraryService);
  protected readonly share = inject(ShareService);
  protected readonly checked = injectChecked();
  protected readonly transport = new PlaybackController(this.checked.survey.times);
  protected readonly marks = shownMarks(this.checked.screen, this.checked.survey.marks);
  /** Without its scoring, so that the stage shows no best of this browser's beside the run. */
  protected readonly screen: Screen = { ...this.checked.screen, scoring: { kind: 'none' } };
  protected readonly run = computed(() => viewedRun(this.checked, this.library.runs() ?? []));

  protected readonly labelOf = labelOf;
  protected readonly headline = headline;
  protected readonly spokenScores = spokenScores;
  protected readonly hints = KEY_HINTS;
  protected readonly icons = {
    mdiDownload,
    mdiGhost,
    mdiLinkVariant,
    mdiPin,
    mdiPinOutline,
    mdiPlay,
  };

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const settings = inject(SettingsService);
    fromEvent<KeyboardEvent>(document, 'keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => obeyKey(this.transport, settings, event));
    controlClicks()
      .pipe(takeUntilDestroyed())
      .subscribe(() => host.focus({ preventScroll: true }));
    if (!inject(AppearanceService).prefersStillness()) this.transport.play();
  }
}
