/** The steps of a match that the party's screens take. */
import { inject, Injectable, signal } from '@angular/core';
import { LastGameService } from '@app/data/last-game/last-game.service';
import { roundSeedOf, withNewMatch, withNextRound, withoutMatch } from '@app/data/party/match';
import type { Party } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { newSeed } from '@app/game/new-seed';
import { isWide } from '@app/game/turning';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { revertValue } from '@app/shared/storage/revert';
import { undoable } from '@app/shared/storage/undoable';
import { AppearanceService } from '@app/stage/appearance.service';
import type { Seed } from '@engine/random';
import { gameOfRound } from './rounds';

@Injectable()
export class MatchService {
  private readonly party = inject(PartyService).stored;
  private readonly lastGame = inject(LastGameService);
  private readonly feedback = inject(FeedbackService);
  private readonly turnsBoards = inject(AppearanceService).turnsBoards;
  private readonly askedFor = signal<Seed | null>(null);

  /** The seed of the round that was begun here. Any other waits, since its players may be away. */
  readonly begunHere = this.askedFor.asReadonly();

  start(): void {
    const seed = newSeed();
    this.begin((party, isTurned) => withNewMatch(party, seed, isTurned));
  }

  nextRound(): void {
    this.begin(withNextRound);
  }

  /** Back to the seats, from a match that is decided. */
  leave(): void {
    this.party.update(withoutMatch);
  }

  /** The same from one that is not, which can be undone. */
  giveUp(): void {
    this.askedFor.set(null);
    this.feedback.changed(
      $localize`Ended the match.`,
      undoable(this.party, withoutMatch, revertValue),
    );
  }

  private begin(change: (party: Party, isTurned: boolean) => Party): void {
    const isTurned = this.turnsBoards() && isWide(gameOfRound(this.party.value(), 0).mix);
    this.party.update((party) => change(party, isTurned));
    this.askedFor.set(roundSeedOf(this.party.value().match));
    this.lastGame.write('party');
    // A message would lie over somebody's corner.
    this.feedback.dismiss();
  }
}
