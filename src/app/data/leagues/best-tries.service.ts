/** The player's best run in each league that they play in, which is the one to send. */
import { Injectable } from '@angular/core';
import { storedGrowing } from '@app/shared/storage/stored-growing';
import * as v from 'valibot';
import { mergeMembers } from '../progress/merge-members';
import { RANKINGS, RESULT } from './league';
import { compareResults } from './standings';

const trySchema = v.object({ ...RESULT, ranking: v.picklist(RANKINGS), code: v.string() });

export type BestTry = Readonly<v.InferOutput<typeof trySchema>>;
/** By the league's game and seed. */
export type BestTries = Readonly<Record<string, BestTry>>;

/** Between equal results the code decides, so that every tab keeps the same one. */
export function mergeBestTries(kept: BestTries, added: BestTries): BestTries {
  return mergeMembers(kept, added, (a, b) => {
    const order = compareResults(a.ranking, a, b) || (a.code < b.code ? -1 : 1);
    return order < 0 ? a : b;
  });
}

@Injectable({ providedIn: 'root' })
export class BestTriesService {
  readonly stored = storedGrowing<BestTries>({
    name: 'league-tries',
    version: 1,
    schema: v.record(v.string(), trySchema),
    initial: {},
    merge: mergeBestTries,
  });
}
