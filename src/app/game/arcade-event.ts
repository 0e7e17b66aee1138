/** Every event that any game's worker can raise. */
import type { RunnerEvent } from '@engine/runtime/protocol';
import type { BreakerEvent } from '@games/breaker/model';
import type { EscapeEvent } from '@games/escape/types';
import type { GlideEvent } from '@games/glide/model';
import type { SnakeEvent } from '@games/snake/core/state';
import type { StackerEvent } from '@games/stacker/types';

export type ArcadeEvent =
  RunnerEvent | SnakeEvent | GlideEvent | BreakerEvent | StackerEvent | EscapeEvent;

export type EventName = ArcadeEvent['name'];

/** The event, or events of several games, that go by a name. */
export type EventNamed<Name extends EventName> = ArcadeEvent & { readonly name: Name };
