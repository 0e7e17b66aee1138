/** Names a run in a list, so that one custom mix can be told from another. */
import { inject } from '@angular/core';
import { labelOf } from '@app/catalogue/score-boards';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import type { RunFacts } from '@app/data/runs/recorded-run';
import { MIX_PARAMS } from '@app/screens/snake/mix';
import { normalisedQuery } from '@app/shared/address/param';
import { FIELD_GROUPS } from '../custom/mix-fields';

const FIELDS = FIELD_GROUPS.flatMap(({ fields }) => fields);

/** In the words of the form, such as "Maze: Rooms, Portals". */
function describeMix(query: string): string {
  const values = new URLSearchParams(query);
  return FIELDS.flatMap((field) => {
    const value = values.get(field.name);
    if (value === null) return [];
    if (field.kind === 'switch') return field.label;
    return `${field.label}: ${field.kind === 'choice' ? (new Map(field.options).get(value) ?? value) : value}`;
  }).join(', ');
}

/** A saved mix goes by its name, and any other by how it differs from the mode's defaults. */
export function injectRunNames(): (run: Pick<RunFacts, 'board' | 'title' | 'address'>) => string {
  const mixes = inject(SavedMixesService).stored.value;
  return (run) => {
    const [mode, query = ''] = run.address.split('?');
    if (mode !== 'custom') return labelOf(run);
    const saved = mixes().find((mix) => normalisedQuery(MIX_PARAMS, mix.query) === query);
    return [run.title, saved?.name ?? describeMix(query)].filter(Boolean).join(' · ');
  };
}
