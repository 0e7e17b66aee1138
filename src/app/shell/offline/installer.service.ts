/** Installs the service worker if its offline copy leaves room for the player's runs, or warns. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { lacksRoomFor, OFFLINE_COPY_BYTES, RUNS_BYTES } from './room';

export const WORKER_SCRIPT = 'ngsw-worker.js';

@Injectable({ providedIn: 'root' })
export class InstallerService {
  private readonly folder = new URL('.', inject(DOCUMENT).baseURI).href;
  private readonly warnings = inject(StorageWarningsService);

  /** Resolves to whether the worker is installed, and rejects if the browser allows none. */
  async install(): Promise<boolean> {
    const { serviceWorker } = navigator;
    // The worker's guard sends this when the quota refuses a write.
    serviceWorker.addEventListener('message', ({ data }) => {
      if (data === 'siteFull') this.warnings.raise('siteFull');
    });
    const isInstalled = (await serviceWorker.getRegistration())?.scope === this.folder;
    if (await lacksRoomFor(RUNS_BYTES + (isInstalled ? 0 : OFFLINE_COPY_BYTES))) {
      this.warnings.raise('siteFull');
      return isInstalled;
    }
    await serviceWorker.register(WORKER_SCRIPT);
    return true;
  }
}
