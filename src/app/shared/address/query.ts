/** The current address's parameters, as a signal. */
import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, type ParamMap } from '@angular/router';
import { map } from 'rxjs';
import type { Query } from './param';

/** Of a parameter that is given twice, the last counts. */
export function toQuery(params: ParamMap): Query {
  return Object.fromEntries(params.keys.map((name) => [name, params.getAll(name).at(-1)]));
}

export function injectQuery(): Signal<Query> {
  return toSignal(inject(ActivatedRoute).queryParamMap.pipe(map(toQuery)), { requireSync: true });
}
