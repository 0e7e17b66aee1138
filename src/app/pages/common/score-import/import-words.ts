/** What the preview of a score file says. */
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';

export interface MergeEffect {
  readonly gained: number;
  readonly lost: number;
}

export function describeDamage(byte: number, count: number): string {
  return icu(
    $localize`This file is cut off or damaged from byte {byte}. You can import the {count, plural, one {# whole record} other {# whole records}} before that.`,
    { byte: String(byte), count },
  );
}

export function describeRecords(fileName: string, count: number, outside: number): string {
  const held = icu($localize`{file} holds {count, plural, one {# record} other {# records}}.`, {
    file: isolate(fileName),
    count,
  });
  if (outside === 0) return held;
  const left = icu(
    $localize`{count, plural, one {# record falls} other {# records fall}} outside the top ten.`,
    { count: outside },
  );
  return `${held} ${left}`;
}

/** What Merge and Replace would each do to a list that has `listed` scores. */
export function describeChoice({ gained, lost }: MergeEffect, listed: number): string {
  const merging = icu(
    lost > 0
      ? $localize`Merging adds {gained, plural, one {# score} other {# scores}} and pushes {lost} off the list.`
      : $localize`Merging adds {gained, plural, one {# score} other {# scores}} to the list.`,
    { gained, lost },
  );
  if (listed === 0) return merging;
  const replacing = icu(
    $localize`Replacing drops the {count, plural, one {# score} other {# scores}} there now.`,
    { count: listed },
  );
  return `${merging} ${replacing}`;
}
