/** Joins a game to the real clock and to `postMessage`. Each worker entry calls this once. */
import type { GameTypes } from '@engine/game';
import { systemClock } from '@engine/runtime/clock';
import { Host, type Hosted } from '@engine/runtime/host';
import type { Command } from '@engine/runtime/protocol';

export function serve<T extends GameTypes>(hosted: Hosted<T>): void {
  const post = (message: unknown): void => postMessage(message);
  const host = new Host(hosted, systemClock, post, post);
  addEventListener('message', ({ data }: MessageEvent<Command<T>>) => host.handle(data));
}
