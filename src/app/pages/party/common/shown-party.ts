import { computed, inject, type Signal } from '@angular/core';
import type { Party } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { seatsInWords } from '@app/screens/snake/party/names';

/** The party with its players' names in the page's language. Nothing from it may be stored. */
export function injectShownParty(): Signal<Party> {
  const party = inject(PartyService).value;
  return computed(() => ({ ...party(), seats: seatsInWords(party().seats) }));
}
