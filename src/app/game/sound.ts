/** A sound as plain data, so that it can live and load with the game or mechanic that makes it. */

/** One layer of a sound. It swells, and dies away like a struck bell. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch, or for noise the middle of its band. */
  readonly hertz: number;
  /** The length of a note. */
  readonly seconds: number;
  /** From 0 to 1. The voices that sound together should add up to about 1 at most. */
  readonly level: number;
  /** Seconds from the start of the sound. */
  readonly delay?: number;
  /** The seconds that it takes to swell. Without them it is struck. */
  readonly attack?: number;
  /** The semitones by which each note slides. */
  readonly slide?: number;
  /** Makes it a tune: each note's semitones above `hertz`. */
  readonly notes?: readonly number[];
  /** Seconds from one note to the next. Without them the notes are a chord. */
  readonly gap?: number;
}

export type Sound = readonly Voice[];

/** The kind of music that suits a game. */
export type Mood = 'sunny' | 'dreamy' | 'bouncy' | 'busy' | 'sneaky';
