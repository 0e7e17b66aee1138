/** Stopping on the page. */
import { MAX_STANDSTILL_MS, STALEMATE_MS } from '@games/snake/mechanics/standstill';
import { stopping } from '@games/snake/mechanics/stopping';
import { defineMixableUi } from './mechanic-ui';

const SECONDS = MAX_STANDSTILL_MS / 1000;
const MINUTES = STALEMATE_MS / 60_000;

export const STALEMATE_WORDS = (): string => `Nobody ate for ${MINUTES} minutes.`;

export const stoppingUi = defineMixableUi({
  rules: stopping,
  name: 'Soft crash',
  noun: 'stopping',
  sentence: 'A crash only stops you, until you are boxed in.',
  rivalsSentence: `Stand still for ${SECONDS} seconds and you are out. To win, you must be moving and not behind on points.`,
  group: 'Body',
  cues: { blocked: 'bump', trapped: 'crash', timedOut: 'crash' },
  endings: {
    trapped: ({ names, was }) => `${names} ${was} boxed in.`,
    timedOut: ({ names }) => `${names} stood still for ${SECONDS} seconds.`,
    stalemate: STALEMATE_WORDS,
    outscored: ({ names, was }) => `${names} ${was} the last one alive, but behind on points.`,
  },
});
