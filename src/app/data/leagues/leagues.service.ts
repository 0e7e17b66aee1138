/** The leagues that this browser's player organises. */
import { Injectable } from '@angular/core';
import type { Change } from '@app/shared/storage/change';
import { storedJson } from '@app/shared/storage/stored-json';
import { undoable } from '@app/shared/storage/undoable';
import { leaguesSchema, type League, type Leagues } from './league';
import { revertLeagues } from './league-edits';

@Injectable({ providedIn: 'root' })
export class LeaguesService {
  readonly stored = storedJson<Leagues>({
    name: 'leagues',
    version: 1,
    schema: leaguesSchema,
    initial: {},
  });

  /** It reads a signal. */
  find(id: string): League | undefined {
    const leagues = this.stored.value();
    return Object.hasOwn(leagues, id) ? leagues[id] : undefined;
  }

  /** Whether a reload would find every league as it is now. It reads signals. */
  isSaved(): boolean {
    return JSON.stringify(this.stored.saved()) === JSON.stringify(this.stored.value());
  }

  create(id: string, league: League): void {
    this.stored.update((leagues) => ({ ...leagues, [id]: league }));
  }

  /** A league that another tab has deleted stays deleted. */
  change(id: string, edit: (league: League) => League): Change {
    return this.changeAll((leagues) => {
      const league = leagues[id];
      return league ? { ...leagues, [id]: edit(league) } : leagues;
    });
  }

  remove(id: string): Change {
    return this.changeAll((leagues) =>
      Object.fromEntries(Object.entries(leagues).filter(([key]) => key !== id)),
    );
  }

  private changeAll(change: (leagues: Leagues) => Leagues): Change {
    return undoable(this.stored, change, revertLeagues);
  }
}
