/** The library of runs, which is not in the first load. */
import { EnvironmentInjector, inject } from '@angular/core';
import type { RunLibraryService } from '@app/data/runs/run-library.service';

/** Gives a function that loads it. That rejects if the code cannot be fetched. */
export function injectLazyLibrary(): () => Promise<RunLibraryService> {
  const injector = inject(EnvironmentInjector);
  return async () =>
    injector.get((await import('@app/data/runs/run-library.service')).RunLibraryService);
}
