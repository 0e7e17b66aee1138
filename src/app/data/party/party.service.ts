/** Keeps the party in storage, so that a reload or another tab finds it as it was. */
import { computed, Injectable } from '@angular/core';
import { storedJson } from '@app/shared/storage/stored-json';
import { NO_PARTY, partySchema, type Party, type Plan, type Seats } from './party';

@Injectable({ providedIn: 'root' })
export class PartyService {
  readonly stored = storedJson<Party>({
    name: 'party',
    version: 1,
    schema: partySchema,
    initial: NO_PARTY,
  });

  readonly value = this.stored.value;
  readonly seats = computed(() => this.value().seats);
  readonly plan = computed(() => this.value().plan);

  /** Does nothing once a match has begun, which it may have in another tab. */
  changeSeats(change: (seats: Seats) => Seats): void {
    this.stored.update((party) => (party.match ? party : { ...party, seats: change(party.seats) }));
  }

  /** The same for the plan. */
  changePlan(changes: Partial<Plan>): void {
    this.stored.update((party) =>
      party.match ? party : { ...party, plan: { ...party.plan, ...changes } },
    );
  }
}
