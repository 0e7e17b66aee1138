/** Checks many results, in as many workers as the device has cores for. */
import type { Injector } from '@angular/core';
import { gameAt, type GameAtAddress } from '@app/catalogue/game-at';
import type { League } from '@app/data/leagues/league';
import { range } from '@engine/lists';
import { concatMap, defer, from, map, merge, scan, switchMap, using, type Observable } from 'rxjs';
import { checkResult, type Checked } from './check-result';
import type { SentResult } from './find-results';
import { ReplayChecker } from './replay-checker';

const MAX_WORKERS = 4;

function inOneWorker(
  results: readonly SentResult[],
  { game, seed }: { readonly game: GameAtAddress; readonly seed: League['seed'] },
  injector: Injector,
): Observable<Checked> {
  return using(
    () => new ReplayChecker(game.screen, injector),
    (resource) => {
      const checker = resource as ReplayChecker;
      const playThrough = checker.playThrough.bind(checker);
      return from(results).pipe(
        concatMap((sent) => checkResult(sent, { game, seed, playThrough })),
      );
    },
  );
}

/** Emits all that are checked so far, in the order in which they were sent. Unsubscribing cancels it. */
export function checkResults(
  results: readonly SentResult[],
  { address, seed }: League,
  injector: Injector,
): Observable<Checked[]> {
  const workers = Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 1, results.length);
  const shares = range(workers).map((n) => results.filter((_, index) => index % workers === n));
  return defer(() => gameAt(address)).pipe(
    switchMap((game) =>
      merge(...shares.map((share) => inOneWorker(share, { game, seed }, injector))),
    ),
    scan((done, checked) => done.set(checked.sent, checked), new Map<SentResult, Checked>()),
    map((done) => results.flatMap((sent) => done.get(sent) ?? [])),
  );
}
