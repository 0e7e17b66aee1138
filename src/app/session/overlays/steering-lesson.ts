/** Shows a new player how to steer, by a moving hand or by keys, until they have done it once. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { SettingsService } from '@app/data/settings/settings.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { Icon } from '@app/shared/icons/icon';
import { AppearanceService } from '@app/stage/appearance.service';
import mdiHandPointingUp from '@mdi/svg/svg/hand-pointing-up.svg';
import { switchMap, take } from 'rxjs';
import { GameSession } from '../game-session';
import { ControlsService } from '../input/controls.service';
import { keyName } from '../input/key-names';

const TOUCH_CAPTIONS = { ready: $localize`Swipe to steer`, running: $localize`Swipe to go!` };
const KEY_CAPTIONS = {
  ready: $localize`Steer with these`,
  running: $localize`Press a direction to go!`,
};

@Component({
  selector: 'app-steering-lesson',
  imports: [Icon],
  templateUrl: './steering-lesson.html',
  styleUrl: './steering-lesson.scss',
  host: { '[class.between]': 'inColumn() === 2', '[class.beside]': 'inColumn() > 2' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SteeringLesson {
  private readonly settings = inject(SettingsService);
  private readonly controls = inject(ControlsService).own;
  private readonly session = inject(GameSession);

  protected readonly isTouchScreen = inject(AppearanceService).isTouchScreen;
  protected readonly caption = computed(() => {
    const captions = this.isTouchScreen() ? TOUCH_CAPTIONS : KEY_CAPTIONS;
    return this.session.phase() === 'ready' ? captions.ready : captions.running;
  });
  /** How many rivals start down the middle of the screen, as they do on a turned board. */
  protected readonly inColumn = computed(() =>
    this.session.isTurned() ? (this.session.request()?.screen.players?.length ?? 0) : 0,
  );
  protected readonly hand = mdiHandPointingUp;
  /** The names of each player's four keys, as they are bound now. */
  protected readonly players = computed(() =>
    (this.controls().lesson ?? []).map((actions) =>
      actions.map((action) => keyName(this.settings.keysOf(action)[0] ?? '')),
    ),
  );

  constructor() {
    // A key that the game refuses, such as the way back, is followed by no step.
    const { tick$ } = inject(GameEngineService);
    this.session.inputs$
      .pipe(
        switchMap(() => tick$),
        take(1),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.settings.change({ hasSteered: true }));
  }
}
