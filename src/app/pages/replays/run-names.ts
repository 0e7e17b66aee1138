/** Names a run in a list, so that one custom mix can be told from another. */
import { inject } from '@angular/core';
import { labelOf } from '@app/catalogue/score-boards';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import type { RunFacts } from '@app/data/runs/run-save';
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

export interface RunName {
  readonly label: string;
  /** A saved mix's name, or how any other mix differs from the defaults. Empty in other modes. */
  readonly mix: string;
  readonly full: string;
}

export function injectRunNames(): (run: Pick<RunFacts, 'board' | 'title' | 'address'>) => RunName {
  const mixes = inject(SavedMixesService).stored.value;
  const nameOfMix = (query: string): string =>
    mixes().find((saved) => normalisedQuery(MIX_PARAMS, saved.query) === query)?.name ??
    describeMix(query);
  return (run) => {
    const [mode, query = ''] = run.address.split('?');
    const [label, mix] = [labelOf(run), mode === 'custom' ? nameOfMix(query) : ''];
    return { label, mix, full: mix ? `${label} · ${mix}` : label };
  };
}
