/** Makes a league: its title, its game and its seed. */
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { Router } from '@angular/router';
import type { League } from '@app/data/leagues/league';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import { newSeed } from '@app/game/new-seed';
import { readParams } from '@app/shared/address/param';
import { isolate } from '@app/shared/language/isolate';
import { westernDigits } from '@app/shared/language/western-digits';
import { newId } from '@app/shared/storage/new-id';
import {
  definedIn,
  leagueGameAt,
  MAX_TITLE_LENGTH,
  rankingOf,
  SEED_PARAMS,
} from '../invitation/invitation';
import { addressInLink, choiceGroups, type GameChoice } from './game-choices';

@Component({
  selector: 'app-new-league-form',
  imports: [FormsModule, MatButton, MatInputModule, MatSelectModule],
  templateUrl: './new-league-form.html',
  styles: `
    form {
      display: flex;
      flex-wrap: wrap;
      gap: 1rem 0.75rem;
      align-items: start;
    }
    h2,
    .problem,
    .actions {
      flex: 100%;
    }
    mat-form-field {
      flex: 2 1 14rem;
      min-width: 0;
    }
    .seed {
      flex: 1 1 9rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewLeagueForm {
  private readonly leagues = inject(LeaguesService);
  private readonly router = inject(Router);

  protected readonly groups = choiceGroups(
    inject(SavedMixesService).stored.value(),
    inject(SavedLevelsService).all(),
  );
  protected readonly maxTitleLength = MAX_TITLE_LENGTH;
  protected readonly title = signal('');
  /** `link` stands for the game in the link field. */
  protected readonly choice = signal<GameChoice | 'link'>(
    this.groups[0]?.choices.find((one) => one.address().query['speed'] === 'normal') ?? 'link',
  );
  protected readonly link = signal('');
  protected readonly seed = signal(String(newSeed()));
  protected readonly problem = signal('');
  private readonly listed = computed(() => {
    const choice = this.choice();
    return choice === 'link' ? null : choice;
  });

  protected choose(choice: GameChoice | 'link'): void {
    this.choice.set(choice);
    this.seed.update((seed) => String(this.listed()?.seed ?? seed));
  }

  protected takeLink(link: string): void {
    this.link.set(link);
    this.seed.update((seed) => addressInLink(link)?.query['seed'] ?? seed);
  }

  protected async create(): Promise<void> {
    const league = await this.described();
    this.problem.set(typeof league === 'string' ? league : '');
    if (typeof league === 'string') return;
    const id = newId();
    this.leagues.create(id, league);
    await this.router.navigate(['/league', id]);
  }

  /** The league, or else a sentence that says what is wrong. */
  private async described(): Promise<League | string> {
    const { seed } = readParams(SEED_PARAMS, { seed: westernDigits(this.seed().trim()) }).values;
    if (seed === null) return $localize`The seed must be a whole number from 0 to 4294967295.`;
    const wanted = this.listed()?.address() ?? addressInLink(this.link());
    if (!wanted)
      return $localize`That is not a link to a game. One has “${isolate('#/play/')}:play:” or “${isolate('#/custom')}:custom:” in it.`;
    const opened = await leagueGameAt(wanted);
    if (typeof opened === 'string') return opened;

    const { screen, linkQuery } = opened;
    const address = { mode: wanted.mode, query: definedIn(linkQuery) };
    const game = this.listed()?.ownName ?? '';
    const [title, ranking] = [this.title().trim() || game, rankingOf(screen, address)];
    return { title, created: Date.now(), game, address, seed, ranking, entries: [] };
  }
}
