/** The mix on the mixer's page, which its parts read and change. The address holds it. */
import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { Tile } from '@app/screens/snake/mechanics/tiles';
import { keyOf, MIX_PARAMS, problemsIn, queryOf, type Mix } from '@app/screens/snake/mix';
import { readParams, type Query } from '@app/shared/address/param';
import { injectQuery } from '@app/shared/address/query';
import { edited, playableIn, refusalOf, type Edit, type Refusal } from './mix-edits';

@Injectable()
export class MixDraftService {
  private readonly router = inject(Router);
  private readonly address = injectQuery();
  private readonly read = computed(() => readParams(MIX_PARAMS, this.query()));

  /** It runs ahead of the address, so that a quick second change builds on the first. */
  readonly query = linkedSignal(this.address);
  /** A wrong value counts as the default here. */
  readonly mix = computed(() => this.read().values);
  readonly problems = computed(() => [...this.read().problems, ...problemsIn(this.mix())]);
  /** The address of its game, or null while it has a problem. */
  readonly rightQuery = computed(() => (this.problems().length > 0 ? null : queryOf(this.mix())));
  /** The last mix that worked stays while a number is half typed. */
  readonly playable = linkedSignal<Query, Mix>({
    source: this.query,
    computation: (query, previous) =>
      previous && !this.rightQuery() ? previous.value : playableIn(query),
    equal: (a, b) => keyOf(a) === keyOf(b),
  });
  /** The last attempt, if it was refused, and the id of the control at which it was made. */
  readonly refusal = linkedSignal<Query, (Refusal & { readonly place: string }) | null>({
    source: this.query,
    computation: () => null,
  });
  /** The id of the tile that the player last pointed at. */
  readonly pointedAt = signal<Tile['id'] | null>(null);

  /** Makes an edit, unless it would clash. */
  attempt(place: string, edit: Edit): void {
    const refusal = refusalOf(this.query(), edit);
    if (refusal) this.refusal.set({ ...refusal, place });
    else this.edit(edit);
  }

  edit(edit: Edit): void {
    this.show(edited(this.query(), edit));
  }

  /** Puts a whole other mix in its place. Back brings this one back. */
  replace(queryParams: Query): void {
    this.query.set(queryParams);
    void this.router.navigate([], { queryParams });
  }

  show(queryParams: Query): void {
    this.query.set(queryParams);
    void this.router.navigate([], { queryParams, replaceUrl: true });
  }
}
