/** A party as it is stored: who sits where, what they play, and how their match stands. */
import { wholeNumber } from '@engine/schemas';
import { MAX_SNAKES, STRENGTH } from '@games/snake/core/settings';
import * as v from 'valibot';

export const COLOURS = ['blue', 'gold', 'green', 'pink', 'orange', 'silver'] as const;
/** The games of the rotation, in its order. */
export const GAMES = ['last-alive', 'most-food', 'light-cycles', 'shrinking'] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export const MAX_TARGET = 10;
/** It leaves room to count up, since each round has the seed after the last. */
export const MAX_FIRST_SEED = 2 ** 31;

export type Colour = (typeof COLOURS)[number];
export type GameId = (typeof GAMES)[number];

const seatNumber = wholeNumber(0, MAX_SNAKES - 1);

/** `index` is the number of a set of keys, of a gamepad, or of a corner of the screen. */
const deviceSchema = v.union([
  v.object({ kind: v.picklist(['keys', 'touch']), index: seatNumber }),
  v.object({ kind: v.literal('pad'), index: wholeNumber(0, 255) }),
]);

/** A name is typed in half of this, which leaves room for a number after it. */
export const MAX_NAME_LENGTH = 24;
const nameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH));

const seatSchema = v.object({
  /** Null for a bot. */
  device: v.nullable(deviceSchema),
  name: nameSchema,
  /** The name that was typed, which stays among those on offer. */
  ownName: v.optional(nameSchema),
  colour: v.picklist(COLOURS),
});

const planSchema = v.object({
  /** The points that win a match. */
  target: wholeNumber(1, MAX_TARGET),
  games: v.pipe(v.array(v.picklist(GAMES)), v.minLength(1)),
  /** A copy of the one mix that is played in place of `games`. A named mix has its English name. */
  mix: v.nullable(v.object({ name: v.string(), query: v.record(v.string(), v.string()) })),
  speed: v.picklist(SPEEDS),
  strength: v.picklist(STRENGTH.options),
});

const causeSchema = v.pipe(v.string(), v.regex(/^[a-z][\w-]*$/i));

const outcomeSchema = v.object({
  result: v.picklist(['won', 'lost', 'tie']),
  winner: v.nullable(seatNumber),
  cause: causeSchema,
  eliminations: v.optional(
    v.pipe(v.array(v.object({ player: seatNumber, cause: causeSchema })), v.readonly()),
  ),
});

const resultSchema = v.object({
  runId: v.string(),
  /** `shared`: some tied. `level`: all did. `bots`: it stopped with only bots left. */
  verdict: v.picklist(['won', 'shared', 'level', 'bots']),
  /** The seats that got a point. */
  winners: v.array(seatNumber),
  /** How it ended, by the numbers of the game's players. */
  outcome: v.optional(outcomeSchema),
  /** The same in English, in a result from before `outcome`. Now empty, as older releases need it. */
  story: v.string(),
});

const matchSchema = v.object({
  seed: wholeNumber(0, MAX_FIRST_SEED),
  /** The place in the rotation of its first round. */
  firstGame: wholeNumber(0, GAMES.length - 1),
  results: v.array(resultSchema),
  /** The round that has begun and not ended. `isTurned` is how its board was first drawn. */
  round: v.nullable(v.object({ isTurned: v.boolean() })),
});

export type Device = v.InferOutput<typeof deviceSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
/** By the number of each corner. */
export type Seats = readonly (Seat | null)[];
export type Plan = v.InferOutput<typeof planSchema>;
export type RoundResult = v.InferOutput<typeof resultSchema>;
export type Match = v.InferOutput<typeof matchSchema>;

export interface Party {
  readonly seats: Seats;
  readonly plan: Plan;
  readonly match: Match | null;
}

export const NO_PARTY: Party = {
  seats: [null, null, null, null],
  plan: { target: 3, games: [...GAMES], mix: null, speed: 'slow', strength: 'easy' },
  match: null,
};

export function takenSeats(seats: Seats): Seat[] {
  return seats.filter((seat) => seat !== null);
}

/** A match needs a person, and somebody to play against. */
export function canPlay(seats: Seats): boolean {
  const taken = takenSeats(seats);
  return taken.length > 1 && taken.some(({ device }) => device);
}

function areDistinct(seats: Seats): boolean {
  const taken = takenSeats(seats);
  return (['colour', 'name'] as const).every(
    (member) => new Set(taken.map((seat) => seat[member])).size === taken.length,
  );
}

function fitsSeats({ results, round }: Match, seats: Seats): boolean {
  const hasBegun = !!round || results.length > 0;
  return hasBegun && canPlay(seats) && results.every((one) => one.winners.every((at) => seats[at]));
}

export const partySchema: v.GenericSchema<unknown, Party> = v.pipe(
  v.object({
    seats: v.pipe(v.array(v.nullable(seatSchema)), v.length(MAX_SNAKES)),
    plan: planSchema,
    match: v.nullable(matchSchema),
  }),
  v.check(({ seats, match }) => areDistinct(seats) && (!match || fitsSeats(match, seats))),
);

/** A backup's party is taken only where nobody is seated, since two cannot share four seats. */
export function mergeParties(here: Party, backup: Party): Party {
  return takenSeats(here.seats).length === 0 && takenSeats(backup.seats).length > 0 ? backup : here;
}
