/** What follows a round: the standings, or once the match is decided, the podium. */
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { LiveAnnouncer } from '@angular/cdk/a11y';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { isDecided, standingsOf } from '@app/data/party/match';
import { PartyService } from '@app/data/party/party.service';
import { Confetti } from '@app/session/overlays/confetti';
import { FocusHome } from '@app/shared/focus/focus-home';
import { FocusService } from '@app/shared/focus/focus.service';
import { OfferFocus } from '@app/shared/focus/offer-focus';
import { Icon } from '@app/shared/icons/icon';
import { isolate } from '@app/shared/language/isolate';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiRestart from '@mdi/svg/svg/restart.svg';
import { MatchService } from '../common/match.service';
import { matchSentence, roundHeadline } from '../common/party-words';
import { gameOfRound, storyOfRound } from '../common/rounds';
import { injectShownParty } from '../common/shown-party';
import { injectCalm } from '../devices/calm';
import { keepPads } from '../devices/keep-pads';
import { SeatDevicesService } from '../devices/seat-devices.service';
import { Podium } from './podium';
import { PointsTable } from './points-table';

/** How long each is shown before the wait for a quiet spell begins. */
const LEAST_MS = { standings: 500, podium: 1500 };

@Component({
  selector: 'app-standings',
  imports: [Confetti, Icon, MatButton, OfferFocus, Podium, PointsTable, RouterLink],
  templateUrl: './standings.html',
  styleUrl: './standings.scss',
  hostDirectives: [FocusHome],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Standings {
  private readonly stored = inject(PartyService).value;

  protected readonly party = injectShownParty();
  protected readonly match = inject(MatchService);
  protected readonly icons = { mdiMoviePlay, mdiPlay, mdiRestart };
  protected readonly isDecided = computed(() => isDecided(this.party()));
  protected readonly isCalm = injectCalm(LEAST_MS[this.isDecided() ? 'podium' : 'standings']);
  protected readonly standings = computed(() => standingsOf(this.party()));
  protected readonly matchSentence = computed(() => matchSentence(this.party()));
  /** The latest first. */
  protected readonly rounds = computed(() => {
    const party = this.party();
    return (party.match?.results ?? [])
      .map((result, index) => {
        const [number, game] = [index + 1, isolate(gameOfRound(party, index).title)];
        return {
          ...result,
          title: $localize`Round ${number}:number:: ${game}:game:`,
          watchLabel: $localize`Watch Round ${number}:number:: ${game}:game:`,
          headline: roundHeadline(result, party.seats),
        };
      })
      .reverse();
  });
  protected readonly story = computed(() => storyOfRound(this.stored(), this.rounds().length - 1));
  protected readonly next = computed(() => gameOfRound(this.party(), this.rounds().length));

  constructor() {
    const [focus, announcer] = [inject(FocusService), inject(LiveAnnouncer)];
    keepPads(() => !this.isCalm());
    inject(SeatDevicesService)
      .commands$.pipe(takeUntilDestroyed())
      .subscribe((command) => {
        if (command === 'start') focus.pressOffered();
      });
    afterNextRender(() => {
      // The main button takes the focus later, and only from the home.
      focus.goHome();
      const headline = this.rounds()[0]?.headline ?? '';
      void announcer.announce(`${headline} ${this.matchSentence()}`);
    });
  }
}
