/** What an address shows, as far as the shell needs to know. */
import type { UrlTree } from '@angular/router';
import { CATALOGUE, entryFor, type CatalogueEntry } from '@app/catalogue/catalogue';
import { toQuery } from '@app/shared/address/query';

const PAGES_IN_A_WORLD = [
  'menu',
  'custom',
  'editor',
  'play',
  'daily',
  'sprint',
  'party',
  'adventure',
  'race',
  'watch',
];

function segmentsOf({ root }: UrlTree): string[] {
  return root.children['primary']?.segments.map(({ path }) => path) ?? [];
}

/** Whether it has scenery behind it, and the whole width of the screen. */
export function isInWorld(url: UrlTree): boolean {
  const [page = '', ...rest] = segmentsOf(url);
  // Of a league's pages, the game and the projector's view.
  return page === 'league' ? rest.length > 1 : PAGES_IN_A_WORLD.includes(page);
}

/** The catalogue entry that an address belongs to. */
export function entryAt(url: UrlTree): CatalogueEntry | undefined {
  const [page, id] = segmentsOf(url);
  return page === 'play' && id
    ? entryFor(id, toQuery(url.queryParamMap))
    : CATALOGUE.find((entry) => entry.page === `/${page ?? ''}`);
}
