import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { provideRouter } from '@angular/router';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import { StorageWarningsService } from '@app/shared/storage/storage-warnings.service';
import { StorageService } from '@app/shared/storage/storage.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { StorageNotice } from './storage-notice';

describe('the storage notice', () => {
  function render() {
    TestBed.configureTestingModule({
      providers: [new FakeStorage().provider(), provideRouter([])],
    });
    const fixture = TestBed.createComponent(StorageNotice);
    const loader = TestbedHarnessEnvironment.loader(fixture);
    return {
      text: async () => {
        await fixture.whenStable();
        return (fixture.nativeElement as HTMLElement).textContent;
      },
      dismiss: async () =>
        (await loader.getHarness(MatButtonHarness.with({ text: 'Dismiss' }))).click(),
    };
  }

  it('is empty while all is well', async () => {
    expect(await render().text()).toBe('');
  });

  it('comes back after Dismiss when another change fails, and goes when all is saved', async () => {
    const notice = render();
    const storage = TestBed.inject(StorageService);
    storage.markUnsaved('one');
    expect(await notice.text()).toContain('will not be kept');
    await notice.dismiss();
    expect(await notice.text()).toBe('');
    storage.markUnsaved('another');
    storage.markSaved('one');
    expect(await notice.text()).toContain('will not be kept');
    storage.markSaved('another');
    expect(await notice.text()).toBe('');
  });

  it('has a sentence for each warning, and gives its advice once', async () => {
    const notice = render();
    TestBed.inject(StorageWarningsService).raise('runNotKept');
    TestBed.inject(StorageWarningsService).raise('siteFull');
    const text = await notice.text();
    expect(text).toMatch(/could not be stored.*out of storage space/s);
    expect(text.match(/download a backup/g)).toHaveSize(1);
  });

  it('still reports a failed write after news of a recovery was dismissed', async () => {
    const notice = render();
    TestBed.inject(SetAsideService).keep('count', 'unreadable');
    expect(await notice.text()).toContain('set aside');
    await notice.dismiss();
    TestBed.inject(StorageService).markUnsaved('one');
    expect(await notice.text()).toContain('will not be kept');
    expect(await notice.text()).not.toContain('set aside');
  });
});
