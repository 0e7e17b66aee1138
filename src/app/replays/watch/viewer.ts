/** Shows a checked replay: its game's own stage, the controls, and what can be done with the run. */
import { ChangeDetectionStrategy, Component, computed, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { mdiDownload, mdiGhost, mdiLinkVariant, mdiPin, mdiPinOutline, mdiPlay } from '@mdi/js';
import { fromEvent } from 'rxjs';
import { Icon } from '../../icon/icon';
import { controlClicks } from '../../input/control-clicks';
import type { Screen } from '../../play/screen';
import { GameStage } from '../../play/stage/game-stage';
import { TickHook } from '../../play/tick-hook';
import { headline, spokenScores } from '../../play/verdict';
import { AppearanceService } from '../../settings/appearance.service';
import { SettingsService } from '../../settings/settings.service';
import { labelOf } from '../library/kept-run';
import { LibraryService } from '../library/library.service';
import { injectChecked } from '../screening/screening.service';
import { ShareService } from '../share/share.service';
import { shownMarks } from './marks';
import { Transport } from './transport';
import { TransportBar } from './transport-bar';
import { KEY_HINTS, obeyKey } from './transport-keys';
import { viewedRun } from './viewed-run';

@Component({
  selector: 'app-viewer',
  imports: [GameStage, Icon, MatButton, RouterLink, TransportBar],
  templateUrl: './viewer.html',
  styleUrl: './viewer.scss',
  hostDirectives: [TickHook],
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Viewer {
  protected readonly library = inject(LibraryService);
  protected readonly share = inject(ShareService);
  protected readonly checked = injectChecked();
  protected readonly transport = new Transport(this.checked.survey.times);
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
