/** The main menu: every game as a card, with the player's best on it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { SECTIONS } from '@app/catalogue/catalogue';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { ResultsService } from '@app/data/results/results.service';
import { withChangeOver } from '@app/data/results/streak';
import { injectToday } from '@app/data/results/today';
import { ResumeFlagsService } from '@app/data/runs/resume-flags.service';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import { Icon } from '@app/shared/icons/icon';
import { orchard } from '@app/stage/worlds/orchard';
import { showWorld } from '@app/stage/worlds/world.service';
import mdiMedal from '@mdi/svg/svg/medal.svg';
import mdiPalette from '@mdi/svg/svg/palette.svg';
import mdiPodium from '@mdi/svg/svg/podium.svg';
import {
  adventureCard,
  computerCard,
  dailyCard,
  gameCard,
  stackerCards,
  type Records,
} from './cards';
import { MenuCard } from './menu-card';
import { ResumeCard } from './resume-card';
import { TwistCards } from './twist-cards';

@Component({
  selector: 'app-menu-page',
  imports: [Icon, MatButton, MenuCard, ResumeCard, RouterLink, TwistCards],
  templateUrl: './menu-page.html',
  styleUrl: './menu-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuPage {
  private readonly results = inject(ResultsService);
  private readonly today = injectToday();
  private readonly stars = inject(AdventureProgressService).totalStars;
  private readonly sprints = inject(SprintRecordsService).stored.value;
  private readonly records = computed<Records>(() => ({
    bests: withChangeOver(this.results.bests(), this.today()),
    tallies: this.results.tallies.value(),
    sprints: this.sprints(),
    bestOnBoard: (board) => this.results.bestOf({ kind: 'topTen', board }) ?? 0,
  }));

  protected readonly medalIcon = mdiMedal;
  protected readonly podiumIcon = mdiPodium;
  protected readonly paletteIcon = mdiPalette;
  /** The flags answer at once, so the card's place is kept for it and the others do not jump. */
  protected readonly mayResume = inject(ResumeFlagsService).keys().length > 0;
  protected readonly sections = computed(() => {
    const records = this.records();
    const challenges = [
      adventureCard(this.stars()),
      dailyCard(records, this.today()),
      computerCard(records),
    ];
    return SECTIONS.map(({ title, entries }, index) => {
      const cards = entries.flatMap((entry) => [
        gameCard(entry, records),
        ...(entry.id === 'stacker' ? stackerCards(records) : []),
      ]);
      // The challenges follow the very first game.
      return { title, cards: index === 0 ? cards.toSpliced(1, 0, ...challenges) : cards };
    });
  });

  constructor() {
    showWorld(() => orchard);
  }
}
