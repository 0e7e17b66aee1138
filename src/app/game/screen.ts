/** What a game tells the play page about itself. The page knows games only through this. */
import type { Injector, Type } from '@angular/core';
import type { Query } from '@app/shared/address/param';
import type { GameTypes, Outcome } from '@engine/game';
import type { Seed } from '@engine/random';
import type { Address } from '@engine/replay/replay';
import type { Controls } from './control';
import type { Course } from './course';
import type { Cues } from './cue';
import type { GhostShape } from './ghost-shape';
import type { Scoring } from './scoring';
import type { Mood } from './sound';
import type { World } from './world';

export type ResultWords = Readonly<Partial<Record<'won' | 'lost' | 'again' | 'exit', string>>>;

export interface ScreenLink {
  readonly label: string;
  readonly path: string;
  readonly query: Query;
}

/** What a game needs to let the computer play in the person's place. */
export interface AutopilotOffer<T extends GameTypes = GameTypes> {
  /** Why it cannot play with these settings, as a sentence, or null where it can. */
  readonly refusal: string | null;
  /** Starts a worker that has the autopilot in it. */
  createWorker(): Worker;
  /** Why its game ended, as a sentence. */
  explain(outcome: Outcome<T['cause']>): string;
}

/** Settings that are each player's own, such as handling. A run keeps them, but they split no record. */
export interface PersonalSettings<Settings> {
  /** The settings of a new run. */
  addTo(settings: Settings, injector: Injector): Settings;
  /** A run's settings without the player's own. */
  takeFrom(settings: Settings): Settings;
}

/** One game with its settings chosen. */
export interface Screen<T extends GameTypes = GameTypes> {
  readonly title: string;
  /** A sentence or two, shown before the game starts. */
  readonly goal: string;
  readonly settings: T['settings'];
  /** Must hold the literal `new Worker(new URL(…))`, which is the only form that is bundled. */
  createWorker(): Worker;
  /** The component that draws the game inside an `app-arena`. It calls `injectStage`. */
  readonly stage: Type<unknown>;
  readonly controls: Controls<T['input']>;
  readonly scoring: Scoring;
  /** The players' names, where there is more than one score. */
  readonly players?: readonly string[];
  /** Where bots may play: how many of the players, counted from the first, are people. */
  readonly people?: number;
  /** The sound and effect for each event that has one. */
  readonly cues: Cues<T['event']['name']>;
  /** Its music, if that is not `sunny`. */
  readonly mood?: Mood;
  /** Why the game ended, as a sentence. */
  explain(outcome: Outcome<T['cause']>): string;

  /** Where games of one mode have names: this one's, which a player may have given. It may read signals. */
  nameIn?(injector: Injector): string;
  readonly personal?: PersonalSettings<T['settings']>;
  /** A component that shows its rules under the goal. It has an input, `screen`. */
  readonly briefing?: Type<unknown>;
  /** The same for the result, under the score. */
  readonly debriefing?: Type<unknown>;
  /** A component that takes the place of the result's score, headline and buttons. */
  readonly resultLead?: Type<unknown>;
  /** Makes it a race against the clock. See `asSprint`. */
  readonly course?: Course<T>;
  /** The seed that a new run should have, where the address names none. */
  seedIn?(injector: Injector): Seed | undefined;
  /** Without one, it takes place in Classic's. */
  readonly world?: World;
  /** The rules version in which the mode's settings last changed, if they ever have. */
  readonly settingsSince?: number;
  /** What a replay keeps of the address, where its settings hold the rest. See `Mode.queryIn`. */
  readonly replayQuery?: Address['query'];
  /** Whether an upright phone draws its board turned. Its controls then need `whenTurned`. */
  readonly isTurnable?: boolean;
  /** Starts the game by itself, this long after the board is visible. */
  readonly autoStartMs?: number;
  /** The game's own words for the result. An Exit button is shown only if it has a word. */
  readonly words?: ResultWords;
  /** Pages offered before and after a game. */
  readonly links?: readonly ScreenLink[];
  readonly autopilot?: AutopilotOffer<T>;
  /** Loads the shape of a ghost, where runs can be raced. */
  readonly ghost?: () => Promise<GhostShape<T['view']>>;
}
