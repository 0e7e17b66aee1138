import type { GameTypes } from '@engine/game';
import { Host, type Hosted } from '@engine/runtime/host';
import { FakeClock } from '@engine/testing/fake-clock';

/** The real engine behind a worker's interface, on a clock that the test moves. */
export class FakeWorker<T extends GameTypes> {
  readonly clock = new FakeClock();
  onmessage: ((event: { data: unknown }) => void) | null = null;
  onerror: ((event: { message?: string; preventDefault(): void }) => void) | null = null;
  isTerminated = false;
  private readonly host: Host<T>;

  constructor(hosted: Hosted<T>) {
    const post = (message: unknown) => this.onmessage?.({ data: structuredClone(message) });
    this.host = new Host(hosted, this.clock, post, post);
  }

  readonly create = () => this as unknown as Worker;

  postMessage(command) {
    this.host.handle(structuredClone(command));
  }

  /** Without a message, it fails as a worker does whose script could not be fetched. */
  fail(message?: string) {
    this.onerror?.({ message, preventDefault: () => undefined });
  }

  terminate() {
    this.isTerminated = true;
  }
}
