/** The services that keep runs, which are not in the first load. */
import { EnvironmentInjector, inject } from '@angular/core';
import type { RunLibraryService } from '@app/data/runs/run-library.service';
import type { RunSaverService } from '@app/data/runs/run-saver.service';

export interface Library {
  readonly library: RunLibraryService;
  readonly saver: RunSaverService;
}

/** Gives a function that loads them. That rejects if the code cannot be fetched. */
export function injectLazyLibrary(): () => Promise<Library> {
  const injector = inject(EnvironmentInjector);
  return async () => {
    const [{ RunLibraryService }, { RunSaverService }] = await Promise.all([
      import('@app/data/runs/run-library.service'),
      import('@app/data/runs/run-saver.service'),
    ]);
    return { library: injector.get(RunLibraryService), saver: injector.get(RunSaverService) };
  };
}
