/** A mix in play: computer snakes play it by the game's own rules, on the game's own board. */
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { GameEngineService } from '@app/game/game-engine.service';
import type { SnakePicture } from '@app/screens/snake/drawing/layer/messages';
import { SnakeBoard } from '@app/screens/snake/drawing/snake-board';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { rimOf, turnedOn } from '@app/screens/snake/mechanics/in-play';
import type { Mix } from '@app/screens/snake/mix';
import { fullWorker } from '@app/screens/snake/snake-screen';
import { Icon } from '@app/shared/icons/icon';
import { injectIsHidden } from '@app/shared/signals/is-hidden';
import { AppearanceService } from '@app/stage/appearance.service';
import { FULL_RULEBOOK } from '@games/snake/full-rulebook';
import { CLASSIC_TICKS } from '@games/snake/presets';
import { rulesOf } from '@games/snake/rulebook';
import { settingsOf, type SnakeSettings } from '@games/snake/settings';
import { startGame } from '@games/snake/start-game';
import mdiPause from '@mdi/svg/svg/pause.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import { BehaviorSubject } from 'rxjs';
import { demoOf } from './demo';

const FIRST_SEED = 7;

/** It shows at once, and stays where no worker plays. */
function openingOf(settings: SnakeSettings): SnakePicture {
  const rules = rulesOf(FULL_RULEBOOK, settings);
  const view = rules.view(startGame(rules, settings, FIRST_SEED));
  return { view, tick: 0, interval: null, phase: 'ready' };
}

@Component({
  selector: 'app-mix-preview',
  imports: [Icon, MatIconButton, SnakeBoard],
  template: `
    <div class="own-colours" role="img" [attr.aria-label]="label()" [style.outline-style]="rim()">
      <app-snake-board [settings]="settings()" [mechanics]="mechanics()" [frames]="pictures()" />
    </div>
    <button
      matIconButton
      aria-label="Pause the preview"
      i18n-aria-label
      [attr.aria-pressed]="isPaused()"
      (click)="isPaused.set(!isPaused())"
    >
      <app-icon [svg]="isPaused() ? icons.mdiPlay : icons.mdiPause" />
    </button>
  `,
  styleUrl: './mix-preview.scss',
  host: { '[style.--across]': 'mix().width', '[style.--down]': 'mix().height' },
  // An engine of its own, so that nothing takes this for the player's game.
  providers: [GameEngineService],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MixPreview {
  readonly mix = input.required<Mix>();

  private readonly engine = inject(GameEngineService);
  private readonly isHidden = injectIsHidden();

  protected readonly icons = { mdiPause, mdiPlay };
  protected readonly label = computed(() => {
    const { width, height } = this.mix();
    return $localize`Preview of the board, ${width}:width: by ${height}:height:`;
  });
  protected readonly isPaused = linkedSignal(inject(AppearanceService).prefersStillness);
  /** No faster than the fastest named speed, which leaves the page time for the player. */
  protected readonly settings = computed(() =>
    settingsOf({ ...this.mix(), tick: Math.max(this.mix().tick, CLASSIC_TICKS.insane) }),
  );
  protected readonly mechanics = computed(() => turnedOn(this.settings(), MIXABLE_UIS));
  protected readonly rim = computed(() => rimOf(this.mechanics()));
  protected readonly pictures = computed(() => new BehaviorSubject(openingOf(this.settings())));

  constructor() {
    effect((onCleanup) => {
      if (this.isPaused() || this.isHidden()) return;
      const [settings, pictures] = [this.settings(), this.pictures()];
      onCleanup(untracked(() => this.play(settings, pictures)));
    });
  }

  /** Plays until the function that it returns is called. */
  private play(settings: SnakeSettings, pictures: BehaviorSubject<SnakePicture>): () => void {
    if (!this.engine.setup() || this.engine.problem()) this.engine.open(fullWorker);
    const playing = demoOf(this.engine, settings, FIRST_SEED).subscribe(pictures);
    return () => {
      playing.unsubscribe();
      pictures.next({ ...pictures.value, phase: 'paused' });
    };
  }
}
