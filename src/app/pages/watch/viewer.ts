/** Shows a verified replay: its game's own stage, the controls, and what can be done with the run. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { titleOfRun } from '@app/catalogue/run-titles';
import { pointsText } from '@app/data/leaderboard/points-text';
import { dateOf } from '@app/data/results/day';
import { isOfAdventure } from '@app/data/runs/run-save';
import { SettingsService } from '@app/data/settings/settings.service';
import { keyName } from '@app/session/input/key-names';
import { CueSounds } from '@app/session/subscribers/cue-sounds';
import { GameStage } from '@app/session/view/game-stage';
import { TickHook } from '@app/session/view/tick-hook';
import { CoverService } from '@app/shared/cover/cover.service';
import { FocusHome } from '@app/shared/focus/focus-home';
import { exactTime } from '@app/shared/formatting/clock-time';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiPinOutline from '@mdi/svg/svg/pin-outline.svg';
import mdiPin from '@mdi/svg/svg/pin.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiShareVariant from '@mdi/svg/svg/share-variant.svg';
import { filter, fromEvent } from 'rxjs';
import { PinningService } from '../common/pinning/pinning.service';
import { SENDER } from '../common/sharing/replay-link';
import { ghostFinishOf } from '../common/racing/finish';
import { ShareService } from '../common/sharing/share.service';
import { injectVerifiedReplay } from '../common/verification/verification.service';
import { injectChallengeDay } from './challenge-day';
import { shownMarks } from './marks';
import { PlaybackBar } from './playback-bar';
import { PlaybackController } from './playback-controller';
import { KEY_HINTS, obeyKey } from './playback-keys';
import { storyOf } from './run-story';
import { SenderCard } from './sender-card';
import { injectViewedRun } from './viewed-run';

@Component({
  selector: 'app-viewer',
  imports: [GameStage, Icon, MatButton, RouterLink, PlaybackBar, SenderCard],
  templateUrl: './viewer.html',
  styleUrl: './viewer.scss',
  hostDirectives: [CueSounds, FocusHome, TickHook],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Viewer {
  protected readonly pinning = inject(PinningService);
  protected readonly share = inject(ShareService);
  protected readonly verified = injectVerifiedReplay();
  protected readonly hasSender = !!this.verified.source[SENDER];
  protected readonly playback = new PlaybackController(this.verified.summary.times);
  protected readonly marks = shownMarks(this.verified.request.screen, this.verified.summary.marks);
  protected readonly run = injectViewedRun(this.verified);
  protected readonly challengeDay = injectChallengeDay(this.verified.request);
  protected readonly kind = this.verified.request.replay.autopilot
    ? $localize`Autopilot replay`
    : $localize`Replay`;
  protected readonly title = computed(() => titleOfRun(this.run()));
  protected readonly story = computed(() => storyOf(this.verified, this.challengeDay()));

  protected readonly dateOf = dateOf;
  protected readonly isOfAdventure = isOfAdventure;
  protected readonly finish = ghostFinishOf(this.verified);
  protected readonly exactTime = exactTime;
  protected readonly pointsText = pointsText;
  protected readonly keyName = keyName;
  protected readonly hints = KEY_HINTS;
  protected readonly icons = {
    mdiGhost,
    mdiPin,
    mdiPinOutline,
    mdiPlay,
    mdiShareVariant,
  };

  constructor() {
    const { isCovered } = inject(CoverService);
    const settings = inject(SettingsService);
    fromEvent<KeyboardEvent>(document, 'keydown')
      .pipe(
        filter(() => !isCovered()),
        takeUntilDestroyed(),
      )
      .subscribe((event) => obeyKey(this.playback, settings, event));
    if (!inject(AppearanceService).prefersStillness()) this.playback.play();
  }
}
