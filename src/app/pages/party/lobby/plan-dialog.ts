/** Chooses what a match plays, and for how long. Each choice is kept at once. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import { GAMES, MAX_TARGET, NO_PARTY, SPEEDS, type Plan } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { turnedOn } from '@app/screens/snake/mechanics/in-play';
import { mixIn, queryOf } from '@app/screens/snake/mix';
import { NAMED_MIXES } from '@app/screens/snake/named-mixes';
import { CLASSIC_SPEEDS } from '@app/screens/snake/speeds';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { canonicalJson } from '@engine/canonical-json';
import { Choices, type Choice } from '../../common/controls/choices';
import { mixGame, rotationGame } from '../common/rounds';

interface Tile {
  readonly title: string;
  readonly pictures: readonly string[];
  readonly plays: Pick<Plan, 'games' | 'mix'>;
}

function gamesTile(games: Plan['games'], title?: string): Tile {
  const shown = games.map((id) => rotationGame(id, 'normal'));
  const pictures = shown.map(({ picture }) => picture);
  return { title: title ?? shown[0]?.title ?? '', pictures, plays: { games, mix: null } };
}

function mixTile(mix: NonNullable<Plan['mix']>): Tile {
  const { title, picture } = mixGame(mix);
  return { title, pictures: [picture], plays: { games: [...GAMES], mix } };
}

const PARTY_TILES = [
  gamesTile([...GAMES], $localize`All in turn`),
  ...GAMES.map((id) => gamesTile([id])),
];
const NAMED_TILES = NAMED_MIXES.map(({ storedName, mix }) =>
  mixTile({ name: storedName, query: queryOf(mix) }),
);

const STRENGTHS: readonly Choice<Plan['strength']>[] = [
  { label: $localize`Easy`, value: 'easy' },
  { label: $localize`Medium`, value: 'medium' },
  { label: $localize`Hard`, value: 'hard' },
];

@Component({
  selector: 'app-plan-dialog',
  imports: [ArrowKeys, Choices, MatButton, MatDialogModule],
  templateUrl: './plan-dialog.html',
  styleUrl: './plan-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlanDialog {
  private readonly saved = inject(SavedMixesService).stored.value;

  protected readonly party = inject(PartyService);
  protected readonly targets = [1, 2, 3, 5, 7, MAX_TARGET].map((value) => ({
    label: String(value),
    value,
  }));
  protected readonly speeds = SPEEDS.map((value) => ({ label: CLASSIC_SPEEDS[value], value }));
  protected readonly strengths = STRENGTHS;
  protected readonly shelves = computed(() =>
    [
      { title: $localize`Party games`, tiles: PARTY_TILES },
      { title: $localize`One of your mixes`, tiles: this.saved().map(mixTile) },
      { title: $localize`One mix`, tiles: NAMED_TILES },
    ].filter(({ tiles }) => tiles.length > 0),
  );
  /** The mechanics of the chosen mix that cannot be played with rivals. */
  protected readonly leftOut = computed(() => {
    const { mix } = this.party.plan();
    if (!mix) return [];
    const kept = turnedOn(mixGame(mix).mix, MIXABLE_UIS);
    return turnedOn(mixIn(mix.query), MIXABLE_UIS).filter((ui) => !kept.includes(ui));
  });

  protected isChosen({ plays }: Tile): boolean {
    const { games, mix } = this.party.plan();
    return canonicalJson({ games, mix }) === canonicalJson(plays);
  }

  protected emptySeats(): void {
    this.party.changeSeats(() => NO_PARTY.seats);
  }
}
