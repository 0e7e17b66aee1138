/** Every event that any game's worker can raise. */
import type { RunnerEvent } from '@engine/protocol';
import type { SnakeEvent } from '@games/snake/state';

export type ArcadeEvent = RunnerEvent | SnakeEvent;

export type EventName = ArcadeEvent['name'];

/** The event, or events of several games, that go by a name. */
export type EventNamed<Name extends EventName> = ArcadeEvent & { readonly name: Name };
