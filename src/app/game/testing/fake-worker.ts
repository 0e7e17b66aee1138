import type { GameTypes } from '@engine/game';
import { Host, type Hosted } from '@engine/host';
import { FakeClock } from '@engine/testing/fake-clock';

/** The real engine behind a worker's interface, on a clock that the test moves. */
export class FakeWorker<T extends GameTypes> {
  readonly clock = new FakeClock();
  onmessage: ((event: { data: unknown }) => void) | null = null;
  isTerminated = false;
  private readonly host: Host<T>;

  constructor(hosted: Hosted<T>) {
    this.host = new Host(hosted, this.clock, (frame) =>
      this.onmessage?.({ data: structuredClone(frame) }),
    );
  }

  readonly create = () => this as unknown as Worker;

  postMessage(command) {
    this.host.handle(structuredClone(command));
  }

  terminate() {
    this.isTerminated = true;
  }
}
