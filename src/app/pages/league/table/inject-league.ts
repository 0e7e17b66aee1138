/** The league that the page's address names. */
import { computed, DOCUMENT, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { League } from '@app/data/leagues/league';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { standingsOf, type Standing } from '@app/data/leagues/standings';
import { invitationLink } from '../invitation/invitation';
import { injectLeagueNames, type LeagueNames } from '../words/league-names';

export interface ShownLeague extends League {
  readonly id: string;
  readonly names: LeagueNames;
  readonly standings: readonly Standing[];
  /** The invitation. */
  readonly link: string;
}

/** Undefined where this browser has no such league. It follows changes in other tabs. */
export function injectLeague(): Signal<ShownLeague | undefined> {
  const leagues = inject(LeaguesService);
  const { location } = inject(DOCUMENT);
  const params = toSignal(inject(ActivatedRoute).paramMap, { requireSync: true });
  const id = computed(() => params().get('id') ?? '');
  const stored = computed(() => leagues.find(id()));
  const namesOf = injectLeagueNames(
    computed(() => {
      const league = stored();
      return league ? { [id()]: league } : {};
    }),
  );
  return computed(() => {
    const league = stored();
    if (!league) return undefined;
    return {
      ...league,
      id: id(),
      names: namesOf(id(), league),
      standings: standingsOf(league),
      link: invitationLink(league, location.href),
    };
  });
}
