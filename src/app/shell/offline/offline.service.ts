/**
 * Installs the service worker that keeps every game for offline play, and watches for updates.
 * It is set up here, not among the app's providers, so that none of it is in the first load.
 */
import {
  createEnvironmentInjector,
  EnvironmentInjector,
  inject,
  Injectable,
  isDevMode,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { provideServiceWorker, SwUpdate } from '@angular/service-worker';
import { filter, map, merge } from 'rxjs';
import { InstallerService, WORKER_SCRIPT } from './installer.service';
import { keepLanguage } from './keep-language';

@Injectable({ providedIn: 'root' })
export class OfflineService {
  private readonly updates = createEnvironmentInjector(
    [provideServiceWorker(WORKER_SCRIPT, { enabled: !isDevMode() })],
    inject(EnvironmentInjector),
  ).get(SwUpdate);

  /** Whether a reload would bring a newer version. */
  readonly hasUpdate = toSignal(
    merge(
      this.updates.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY')),
      this.updates.unrecoverable,
    ).pipe(map(() => true)),
    { initialValue: false },
  );

  constructor() {
    if (!this.updates.isEnabled) return;
    // The game works without it, so a browser that refuses is no problem to report.
    inject(InstallerService)
      .install()
      .then(async (isInstalled) => {
        if (isInstalled) await Promise.all([this.updates.checkForUpdate(), keepLanguage()]);
      })
      .catch(() => undefined);
  }

  update(): void {
    location.reload();
  }
}
