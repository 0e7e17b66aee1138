/** Finds the catalogue entry that an address belongs to. */
import type { UrlTree } from '@angular/router';
import { CATALOGUE, entryFor, type CatalogueEntry } from '@app/catalogue/catalogue';
import { toQuery } from '@app/shared/address/query';

export function entryAt({ root, queryParamMap }: UrlTree): CatalogueEntry | undefined {
  const [page, id] = root.children['primary']?.segments.map(({ path }) => path) ?? [];
  return page === 'play' && id
    ? entryFor(id, toQuery(queryParamMap))
    : CATALOGUE.find((entry) => entry.page === `/${page ?? ''}`);
}
