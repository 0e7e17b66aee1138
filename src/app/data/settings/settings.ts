/** The player's settings, and their stored form, in which each bad field falls back by itself. */
import { LANGUAGES } from '@app/shared/language/languages';
import * as v from 'valibot';

export const LANGUAGE_CHOICES = ['browser', ...LANGUAGES] as const;

export type LanguageChoice = (typeof LANGUAGE_CHOICES)[number];

export const SCHEMES = ['system', 'light', 'dark'] as const;

/**
 * Earlier releases stored `garden` whether or not it was chosen. So that value now falls back to
 * `own`, which is each game's own world, and Garden has a new id.
 */
export const BOARD_THEMES = [
  'own',
  'deep-garden',
  'meadow',
  'neon',
  'dunes',
  'contrast',
  'colour-safe',
] as const;

export type BoardTheme = Exclude<(typeof BOARD_THEMES)[number], 'own'>;

function orElse<Value>(
  schema: v.GenericSchema<Value>,
  fallback: Value,
): v.GenericSchema<unknown, Value> {
  return v.fallback(schema, fallback);
}

/** A record that drops its bad entries and keeps the rest. */
function lenientRecord<Value>(
  schema: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    orElse(v.record(v.string(), v.unknown()), {}),
    v.transform((record) =>
      Object.fromEntries(
        Object.entries(record).filter((entry): entry is [string, Value] => v.is(schema, entry[1])),
      ),
    ),
  );
}

export const settingsSchema = v.object({
  /** `setUpLanguage` reads it as the page loads, so a change shows only after a reload. */
  language: orElse(v.picklist(LANGUAGE_CHOICES), 'browser'),
  scheme: orElse(v.picklist(SCHEMES), 'system'),
  boardTheme: orElse(v.picklist(BOARD_THEMES), 'own'),
  /** The id of the snake's skin. One that this release does not know shows as the first. */
  skin: orElse(v.string(), 'classic'),
  /** The id of the food's picture, likewise. */
  food: orElse(v.string(), 'apple'),
  turnBoard: orElse(v.boolean(), true),
  smoothMotion: orElse(v.boolean(), true),
  countdown: orElse(v.boolean(), true),
  onScreenPad: orElse(v.boolean(), false),
  muted: orElse(v.boolean(), false),
  music: orElse(v.boolean(), false),
  vibration: orElse(v.boolean(), true),
  volume: orElse(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  /** Whether a sprint is played on the best run's seed, beside its ghost. */
  sprintGhost: orElse(v.boolean(), false),
  /** Until a player has steered a snake, the board shows how. */
  hasSteered: orElse(v.boolean(), false),
  /** The key codes of each action that has been rebound, by its id. */
  keys: v.optional(lenientRecord(v.pipe(v.array(v.string()), v.minLength(1))), {}),
  /** The speed last picked in each mode. */
  speeds: v.optional(lenientRecord(v.string()), {}),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});
