/** Keeps an answer from the library of runs up to date, for a template. */
import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { switchMap } from 'rxjs';
import { RunLibraryService } from './run-library.service';

/**
 * Reads again whenever the runs or the parameter change. Unlike a `resource`, it keeps its last
 * value meanwhile, so that a list does not blink or lose the focus.
 */
export function injectLiveReading<Parameter, Value>(
  parameter: () => Parameter,
  read: (library: RunLibraryService, parameter: Parameter) => Promise<Value>,
): Signal<Value | undefined> {
  const library = inject(RunLibraryService);
  const wanted = computed(() => ({ revision: library.revision(), parameter: parameter() }));
  return toSignal(
    toObservable(wanted).pipe(switchMap(({ parameter }) => read(library, parameter))),
  );
}
