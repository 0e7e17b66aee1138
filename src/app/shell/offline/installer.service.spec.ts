import { TestBed } from '@angular/core/testing';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { InstallerService } from './installer.service';
import { OFFLINE_COPY_BYTES, RUNS_BYTES } from './room';

describe('installing the service worker', () => {
  let register: jasmine.Spy;

  const install = () => TestBed.inject(InstallerService).install();
  const warnings = () => TestBed.inject(StorageWarningsService).shown();

  function leaveRoomFor(bytes: number) {
    spyOn(Cache.prototype, 'put').and.callFake(async (_, response) => {
      if ((await response.blob()).size > bytes) throw new DOMException('', 'QuotaExceededError');
    });
  }

  function haveItInstalled() {
    const registration = { scope: new URL('.', document.baseURI).href };
    spyOn(navigator.serviceWorker, 'getRegistration').and.resolveTo(
      registration as ServiceWorkerRegistration,
    );
  }

  beforeEach(() => (register = spyOn(navigator.serviceWorker, 'register').and.resolveTo()));

  it('goes ahead if the copy and the runs both fit, and leaves no probe behind', async () => {
    expect(await install()).toBeTrue();
    expect(register).toHaveBeenCalled();
    expect(warnings()).toEqual([]);
    for (const name of await caches.keys()) {
      expect(await (await caches.open(name)).keys()).toEqual([]);
    }
  });

  it('warns and stores nothing if the copy would crowd out the runs', async () => {
    leaveRoomFor(OFFLINE_COPY_BYTES);
    expect(await install()).toBeFalse();
    expect(register).not.toHaveBeenCalled();
    expect(warnings()).toEqual(['siteFull']);
  });

  it('asks for no second copy’s room once it is installed', async () => {
    haveItInstalled();
    leaveRoomFor(RUNS_BYTES);
    expect(await install()).toBeTrue();
    expect(warnings()).toEqual([]);
  });

  it('warns when the worker reports a refused write', async () => {
    await install();
    navigator.serviceWorker.dispatchEvent(new MessageEvent('message', { data: 'siteFull' }));
    expect(warnings()).toEqual(['siteFull']);
  });
});
