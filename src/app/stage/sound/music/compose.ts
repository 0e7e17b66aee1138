/**
 * Writes any bar of an endless piece from a seed. A verse is two phrases of four bars on the same
 * chords. A motif is stated and repeated on each, which is what makes chance notes a tune.
 */
import type { Sound, Voice } from '@app/game/sound';
import { itemAt } from '@engine/lists';
import { drawFrom, stream, type Seed } from '@engine/random';
import { raised } from '../synthesiser';
import type { Rhythm, Style } from './moods';

export const PHRASE_BARS = 4;
export const VERSE_BARS = 2 * PHRASE_BARS;
const BAR_BEATS = 4;
const MIDDLE_C = 261.63;
/** The semitones of the white keys. A step is a place in this scale, counted from middle C. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE = SCALE.length;
const [THIRD, FIFTH] = [2, 4];
const MELODY = { middle: 9, reach: 3, starts: [7, 9, 11] };
const MOVES = [-2, -1, -1, 1, 1, 2];
/** Which motif each bar of a verse plays. Null is the single long note that ends a phrase. */
const FORM = [0, 1, 0, null, 0, 1, 2, null];

/** Chooses by chance, and the same again for the same keys. */
type Choose = <Item>(items: readonly Item[], ...keys: readonly number[]) => Item;

interface Hit {
  readonly mark: string;
  readonly delay: number;
  readonly isOnBeat: boolean;
}

export function barSeconds({ beatsPerMinute }: Style): number {
  return (BAR_BEATS * 60) / beatsPerMinute;
}

function inOctave(step: number): number {
  return ((step % OCTAVE) + OCTAVE) % OCTAVE;
}

function hertzOf(step: number): number {
  return raised(MIDDLE_C, 12 * Math.floor(step / OCTAVE) + itemAt(SCALE, inOctave(step)));
}

/** Its notes all lie in one octave, so that they move little from chord to chord. */
function chordOn(root: number): number[] {
  return [0, THIRD, FIFTH].map((step) => inOctave(root + step + THIRD) - THIRD);
}

/** It looks on in the way that the melody is going, which would otherwise fall back to its last note. */
function nextInChord(step: number, root: number, way: number): number {
  const isInChord = chordOn(root).map(inOctave).includes(inOctave(step));
  return isInChord ? step : nextInChord(step + way, root, way);
}

function hitsOf(rhythm: Rhythm, style: Style): Hit[] {
  const slotSeconds = barSeconds(style) / rhythm.length;
  return Array.from(rhythm).flatMap((mark, slot) =>
    mark === '.' ? [] : { mark, delay: slot * slotSeconds, isOnBeat: slot % 2 === 0 },
  );
}

function accompaniment(style: Style, root: number): Voice[] {
  const chord = chordOn(root);
  const seconds = barSeconds(style);
  const pad = chord.map((step): Voice => {
    const swell = { seconds: 2 * seconds, attack: seconds / 5 };
    return { wave: 'sine', hertz: hertzOf(step), level: 0.12, ...swell };
  });
  const bass = hitsOf(style.bass, style).map(({ mark, delay }): Voice => {
    const step = inOctave(root + (mark === '5' ? FIFTH : 0) + FIFTH) - FIFTH - OCTAVE;
    return {
      wave: 'triangle',
      hertz: hertzOf(step),
      delay,
      seconds: 0.9,
      attack: 0.02,
      level: 0.45,
    };
  });
  const arpeggio = hitsOf(style.arpeggio, style).map(({ delay }, index): Voice => {
    const hertz = hertzOf(itemAt(chord, (index + 1) % chord.length));
    return { wave: 'triangle', hertz, delay, seconds: 0.5, level: 0.18 };
  });
  return [...pad, ...bass, ...arpeggio];
}

/** A walk by small steps. Its first and last notes, and those on a beat, belong to the chord. */
function motif(style: Style, root: number, choose: Choose): Voice[] {
  const hits = hitsOf(choose(style.rhythms, 0), style);
  let step = choose(MELODY.starts, 1);
  return hits.map(({ delay, isOnBeat }, index) => {
    const moves = MOVES.filter((move) => Math.abs(step + move - MELODY.middle) <= MELODY.reach);
    const move = choose(moves, 2, index);
    step += move;
    if (isOnBeat || index === hits.length - 1) step = nextInChord(step, root, Math.sign(move));
    return { ...style.lead, hertz: hertzOf(step), delay };
  });
}

function phraseEnd({ lead }: Style, root: number): Voice[] {
  return [{ ...lead, hertz: hertzOf(nextInChord(OCTAVE, root, 1)), seconds: 2 * lead.seconds }];
}

function chooser(seed: Seed, ...prefix: readonly number[]): Choose {
  return (items, ...keys) => drawFrom(stream(seed, ...prefix, ...keys), items)[0];
}

export function composeBar(style: Style, seed: Seed, bar: number): Sound {
  const verse = Math.floor(bar / VERSE_BARS);
  const root = itemAt(chooser(seed, verse)(style.progressions), bar % PHRASE_BARS);
  const part = itemAt(FORM, bar % VERSE_BARS);
  const melody =
    part === null ? phraseEnd(style, root) : motif(style, root, chooser(seed, verse, part));
  return [...accompaniment(style, root), ...melody];
}
