import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { DEFAULT_HANDLING } from '@games/stacker/handling';
import { HandlingService } from './handling.service';

function open(storage: FakeStorage) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  return TestBed.inject(HandlingService);
}

describe('The stored handling', () => {
  it('keeps what two tabs each changed', () => {
    const storage = new FakeStorage();
    const [first, second] = [open(storage), open(storage)];
    first.change({ repeatRate: 0 });
    second.change({ repeatDelay: 6 });
    expect(open(storage).value()).toEqual({ repeatDelay: 6, repeatRate: 0, softDrop: 20 });
  });

  it('loses only the value that is wrong', () => {
    const text = JSON.stringify({ repeatDelay: 99, softDrop: 'instant' });
    const storage = new FakeStorage({ 'snake-arcade.v1.stacker-handling': text });
    expect(open(storage).value()).toEqual({ ...DEFAULT_HANDLING, softDrop: 'instant' });
  });
});
