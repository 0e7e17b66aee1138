/** Where a party gathers: a seat in each corner, and between them the match and its Start button. */
import { ChangeDetectionStrategy, Component, computed, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { canPlay, takenSeats } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { seatOf, withNextBots } from '@app/data/party/seats';
import { DialogService } from '@app/shared/cover/dialog.service';
import { FocusHome } from '@app/shared/focus/focus-home';
import { Icon } from '@app/shared/icons/icon';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiTune from '@mdi/svg/svg/tune.svg';
import { MatchService } from '../common/match.service';
import { targetSentence } from '../common/party-words';
import { gameOfRound } from '../common/rounds';
import { injectShownParty } from '../common/shown-party';
import { keepPads } from '../devices/keep-pads';
import { SeatDevicesService, type Press } from '../devices/seat-devices.service';
import { EmptySeat } from './empty-seat';
import { PlanDialog } from './plan-dialog';
import { SeatingService } from './seating.service';
import { TakenSeat } from './taken-seat';

/** By the number of each corner. */
const SEAT_NAMES = [
  $localize`Top left seat`,
  $localize`Bottom right seat`,
  $localize`Top right seat`,
  $localize`Bottom left seat`,
];

/** Each button has the name that is printed on a gamepad. */
const PAD_HINTS = [
  { button: 'Start', label: $localize`Start` },
  { button: 'X', label: $localize`Bots` },
  { button: 'Y', label: $localize`:contest|:Match` },
  { button: 'LB', label: $localize`Move seat` },
];

@Component({
  selector: 'app-lobby',
  imports: [EmptySeat, Icon, MatButton, TakenSeat],
  templateUrl: './lobby.html',
  styleUrl: './lobby.scss',
  providers: [SeatingService],
  hostDirectives: [FocusHome],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  private readonly party = inject(PartyService);
  private readonly devices = inject(SeatDevicesService);
  private readonly seating = inject(SeatingService);
  private readonly dialogs = inject(DialogService);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly router = inject(Router);
  private readonly match = inject(MatchService);
  private readonly seats = this.party.seats;

  protected readonly shown = injectShownParty();
  protected readonly padHints = PAD_HINTS;
  protected readonly seatNames = SEAT_NAMES;
  protected readonly icons = { mdiPlay, mdiTune };
  protected readonly canPlay = computed(() => canPlay(this.seats()));
  protected readonly hasPads = computed(() => this.devices.pads().length > 0);
  protected readonly target = computed(() => targetSentence(this.party.plan()));
  protected readonly games = computed(() => {
    const { mix, games } = this.party.plan();
    return (mix ? [mix] : games).map((_, index) => gameOfRound(this.party.value(), index));
  });

  constructor() {
    keepPads(() => true);
    this.devices.presses$.pipe(takeUntilDestroyed()).subscribe((press) => this.hear(press));
    this.devices.commands$.pipe(takeUntilDestroyed()).subscribe((command) => {
      if (command === 'start') this.start();
    });
  }

  protected start(): void {
    if (this.canPlay()) this.match.start();
  }

  protected changePlan(): void {
    const size = { width: '44rem', maxWidth: '96vw', maxHeight: '96dvh' };
    // The focus comes back to the lobby and not to the button, so that Enter starts the match.
    this.dialogs.open(PlanDialog, { ...size, restoreFocus: this.host });
  }

  /** A gamepad's spare buttons work what lies between the seats. */
  private hear(press: Press): void {
    const isSeated = seatOf(this.seats(), press.device) >= 0;
    const { button } = press;
    if (isSeated && button === 'start') this.start();
    else if (isSeated && button === 'x') this.party.changeSeats(withNextBots);
    else if (isSeated && button === 'y') this.changePlan();
    else if (button === 'b' && this.isDeserted()) void this.router.navigate(['/menu']);
    else this.seating.hear(press);
  }

  private isDeserted(): boolean {
    return !takenSeats(this.seats()).some(({ device }) => device);
  }
}
