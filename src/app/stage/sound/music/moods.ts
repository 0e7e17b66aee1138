/** What each mood of music is made from. All keep to the white keys, as the sounds do. */
import type { Mood, Voice } from '@app/game/sound';

/** A bar's eight half beats. `x` is a note, and in the bass `5` is the chord's fifth. */
export type Rhythm = string;

export interface Style {
  readonly beatsPerMinute: number;
  /** Each is the roots of four chords, a bar each, as steps of the scale above C. */
  readonly progressions: readonly (readonly number[])[];
  readonly bass: Rhythm;
  /** The chord's notes, picked one at a time. */
  readonly arpeggio: Rhythm;
  /** The melody takes one of these for a bar. */
  readonly rhythms: readonly Rhythm[];
  /** The melody's instrument. */
  readonly lead: Pick<Voice, 'wave' | 'seconds' | 'level' | 'attack'>;
}

const [C, D, E, F, G, A] = [0, 1, 2, 3, 4, 5];

// prettier-ignore
export const STYLES: Readonly<Record<Mood, Style>> = {
  sunny: {
    beatsPerMinute: 96,
    progressions: [[C, A, F, G], [C, G, A, F], [F, C, D, G]],
    bass: 'x..x5...',
    arpeggio: '..x...x.',
    rhythms: ['x..x..x.', 'x.x.x...', 'x...x.xx', 'x..xx...'],
    lead: { wave: 'triangle', seconds: 0.9, level: 0.5 },
  },
  dreamy: {
    beatsPerMinute: 72,
    progressions: [[F, C, F, G], [C, E, F, C], [A, F, C, G]],
    bass: 'x...5...',
    arpeggio: '.xxx.x..',
    rhythms: ['x...x...', 'x.....x.', 'x..x....'],
    lead: { wave: 'sine', seconds: 1.8, level: 0.4, attack: 0.06 },
  },
  bouncy: {
    beatsPerMinute: 116,
    progressions: [[C, F, C, G], [A, F, C, G], [F, G, E, A]],
    bass: 'x..x..5.',
    arpeggio: '.x..x..x',
    rhythms: ['x.xx..x.', 'x..x..x.', 'xx..x...'],
    lead: { wave: 'square', seconds: 0.4, level: 0.28 },
  },
  busy: {
    beatsPerMinute: 108,
    progressions: [[A, E, F, E], [D, A, E, A], [A, G, F, G]],
    bass: 'x.5.x.5.',
    arpeggio: '.x.x.x.x',
    rhythms: ['x.xxx...', 'x..xx.x.', 'x.x.x...'],
    lead: { wave: 'triangle', seconds: 0.6, level: 0.5 },
  },
  sneaky: {
    beatsPerMinute: 84,
    progressions: [[A, A, D, E], [A, F, D, E], [D, A, F, E]],
    bass: 'x...5..5',
    arpeggio: '..x...x.',
    rhythms: ['xx...x..', 'x..x....', 'x...xx..'],
    lead: { wave: 'triangle', seconds: 0.35, level: 0.5 },
  },
};
