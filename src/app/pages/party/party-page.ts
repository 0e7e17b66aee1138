/** The page at `#/party`. It shows the seats, a round or the standings, as the stored party says. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { withResult } from '@app/data/party/match';
import type { RoundResult } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { partyWorld } from '@app/screens/snake/party/colours';
import { showWorld } from '@app/stage/worlds/world.service';
import { MatchService } from './common/match.service';
import { roundOf, type Round } from './common/rounds';
import { SeatDevicesService } from './devices/seat-devices.service';
import { SharedTaps } from './devices/shared-taps';
import { Lobby } from './lobby/lobby';
import { PartyRound } from './round/party-round';
import { Standings } from './standings/standings';

/** How long the board stays after a round, so that everybody sees how it ended. */
const LINGER_MS = 1200;

@Component({
  selector: 'app-party-page',
  imports: [Lobby, PartyRound, Standings],
  template: `
    <!-- Each round gets a new session. -->
    @for (round of rounds(); track round.seed) {
      <app-party-round [round]="round" (decided)="record(round, $event)" />
    } @empty {
      @if (party.value().match?.results?.length) {
        <app-standings />
      } @else {
        <app-lobby />
      }
    }
  `,
  styles: ':host { display: block; height: 100%; container: party / size; }',
  providers: [MatchService, SeatDevicesService],
  hostDirectives: [SharedTaps],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyPage {
  protected readonly party = inject(PartyService);

  private readonly lingering = signal<Round | null>(null);
  /** A seat may change its device in mid-round, which must not open the round again. */
  private readonly round = computed(() => this.lingering() ?? roundOf(this.party.value()), {
    equal: (a, b) => a?.seed === b?.seed,
  });

  protected readonly rounds = computed(() => [this.round()].filter((round) => round !== null));

  constructor() {
    const world = partyWorld();
    showWorld(() => world);
  }

  protected record(round: Round, result: RoundResult): void {
    this.lingering.set(round);
    this.party.stored.update((party) => withResult(party, round.seed, result));
    setTimeout(() => this.lingering.set(null), LINGER_MS);
  }
}
