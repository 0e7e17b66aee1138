/** Stopping on the page. */
import { icu } from '@app/shared/formatting/icu';
import { MAX_STANDSTILL_MS, STALEMATE_MS } from '@games/snake/mechanics/standstill';
import { stopping } from '@games/snake/mechanics/stopping';
import { defineMixableUi, type SentenceForms, type Subject } from './mechanic-ui';

const SECONDS = MAX_STANDSTILL_MS / 1000;
const MINUTES = STALEMATE_MS / 60_000;

export const STALEMATE_WORDS = (): string =>
  icu($localize`Nobody ate for {minutes, plural, one {# minute} other {# minutes}}.`, {
    minutes: MINUTES,
  });

function stoodStill({ names }: Subject): SentenceForms {
  const values = { name: names, names, youAndOthers: names, seconds: SECONDS };
  return {
    you: icu(
      $localize`You stood still for {seconds, plural, one {# second} other {# seconds}}.`,
      values,
    ),
    one: icu(
      $localize`{name} stood still for {seconds, plural, one {# second} other {# seconds}}.`,
      values,
    ),
    several: icu(
      $localize`{names} stood still for {seconds, plural, one {# second} other {# seconds}}.`,
      values,
    ),
    withYou: icu(
      $localize`{youAndOthers} stood still for {seconds, plural, one {# second} other {# seconds}}.`,
      values,
    ),
  };
}

export const stoppingUi = defineMixableUi({
  rules: stopping,
  name: $localize`Soft crash`,
  sentence: $localize`A crash only stops you, until you are boxed in.`,
  rivalsSentence: icu(
    $localize`Stand still for {seconds, plural, one {# second} other {# seconds}} and you are out. To win, you must be moving and not behind on points.`,
    { seconds: SECONDS },
  ),
  group: 'body',
  cues: { blocked: 'bump', trapped: 'crash', timedOut: 'crash' },
  endings: {
    trapped: ({ names }) => ({
      you: $localize`You were boxed in.`,
      one: $localize`${names}:name: was boxed in.`,
      several: $localize`${names}:names: were boxed in.`,
      withYou: $localize`${names}:youAndOthers: were boxed in.`,
    }),
    timedOut: stoodStill,
    stalemate: STALEMATE_WORDS,
    outscored: ({ names, isYou }) =>
      isYou
        ? $localize`You were the last one alive, but behind on points.`
        : $localize`${names}:name: was the last one alive, but behind on points.`,
  },
});
