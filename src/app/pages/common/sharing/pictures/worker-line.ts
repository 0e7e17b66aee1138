/** Puts questions to a worker, one at a time, until a signal ends it. */
export class WorkerLine<Question, Answer> {
  private readonly worker: Worker;
  private failure: Error | null = null;
  private reject: (error: Error) => void = () => undefined;

  constructor(createWorker: () => Worker, signal: AbortSignal) {
    signal.throwIfAborted();
    this.worker = createWorker();
    this.worker.onerror = (event) => {
      event.preventDefault();
      // A worker that fails to load gives no message.
      this.end(new Error(event.message || $localize`A part of the game could not be loaded.`));
    };
    signal.addEventListener('abort', () => this.end(new Error('It was stopped.')));
  }

  /** Waits for the first answer that is the wanted one. */
  ask<Wanted extends Answer>(
    question: Question,
    isWanted: (answer: Answer) => answer is Wanted,
    transfer: Transferable[] = [],
  ): Promise<Wanted> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.reject = reject;
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (isWanted(data)) resolve(data);
      };
      this.worker.postMessage(question, transfer);
    });
  }

  private end(failure: Error): void {
    this.worker.terminate();
    this.failure ??= failure;
    this.reject(failure);
  }
}
