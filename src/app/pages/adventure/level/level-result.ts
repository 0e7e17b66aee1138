/** Opens the result of a level: its stars, what they have opened, and the ways on. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { lockOnWorld, placeAfter } from '@app/catalogue/adventure/unlocking';
import { pathTo, WORLDS } from '@app/catalogue/adventure/worlds';
import { STARS } from '@app/data/progress/adventure-progress';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { GameEngineService } from '@app/game/game-engine.service';
import { starLabels } from '@app/screens/snake/level/level-words';
import { starsOfRun } from '@app/screens/snake/level/stars-of-run';
import { GameSession } from '@app/session/game-session';
import { causeOf, headlineOf } from '@app/session/session-words';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { Icon } from '@app/shared/icons/icon';
import { isWon } from '@games/snake/level/stars';
import mdiGhost from '@mdi/svg/svg/ghost.svg';
import mdiMap from '@mdi/svg/svg/map.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import { StarIcon } from '../stars/star-icon';
import { starTally } from '../words/adventure-words';
import { LevelVisitService } from './level-visit.service';
import { StarKeeper } from './star-keeper';

@Component({
  selector: 'app-level-result',
  imports: [Icon, MatButton, OfferFocus, RouterLink, StarIcon],
  templateUrl: './level-result.html',
  styleUrl: './level-result.scss',
  host: { '[class.won]': 'isWon()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelResult {
  private readonly engine = inject(GameEngineService);
  private readonly progress = inject(AdventureProgressService).stored.value;
  private readonly frame = toSignal(this.engine.frames$);

  protected readonly session = inject(GameSession);
  protected readonly visit = inject(LevelVisitService);
  protected readonly keeper = inject(StarKeeper);
  protected readonly icons = { mdiGhost, mdiMap, mdiPlay, mdiRestart };
  protected readonly isWon = computed(() => isWon(this.engine.status().outcome));

  protected readonly words = computed(() => {
    const [request, { outcome }] = [this.session.request(), this.engine.status()];
    if (!request || !outcome) return null;
    return { headline: headlineOf(request, outcome), cause: causeOf(request, outcome) };
  });

  protected readonly stars = computed(() => {
    const [entry, frame] = [this.visit.entry(), this.frame()];
    if (!entry || !frame) return [];
    const [labels, earned] = [starLabels(entry.level), starsOfRun(entry.level, frame)];
    return STARS.map((star) => ({
      label: labels[star],
      isEarned: !!earned[star],
      wasEarned: !earned[star] && !!this.visit.earned()[star],
    }));
  });
  protected readonly tally = computed(() =>
    starTally(this.stars().filter(({ isEarned }) => isEarned).length, this.stars().length),
  );

  protected readonly openedWorld = computed(() =>
    WORLDS.find(
      (world) => lockOnWorld(world, this.keeper.before()) && !lockOnWorld(world, this.progress()),
    ),
  );

  protected readonly nextPath = computed(() => {
    const entry = this.visit.entry();
    const next = entry && this.isWon() ? placeAfter(entry, this.progress()) : undefined;
    return next && pathTo(next);
  });
  protected readonly wayOn = computed(() =>
    this.nextPath() ? $localize`Next level` : $localize`See the map`,
  );

  protected followGhost(): void {
    this.visit.showsGhost.set(true);
    this.session.restart();
  }
}
