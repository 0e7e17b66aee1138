import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { SetAsideService } from '@app/shared/storage/set-aside.service';
import { StorageService } from '@app/shared/storage/storage.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { StorageNotice } from './storage-notice';

describe('the storage notice', () => {
  function render() {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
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

  it('says once that scores will not be kept, however many writes fail', async () => {
    const notice = render();
    TestBed.inject(StorageService).markUnsaved('one');
    expect(await notice.text()).toContain('will not be kept');
    await notice.dismiss();
    TestBed.inject(StorageService).markUnsaved('another');
    expect(await notice.text()).toBe('');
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
