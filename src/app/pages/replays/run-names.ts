/** Names a run in a list, so that one custom mix can be told from another. */
import { inject } from '@angular/core';
import { titleOfRun } from '@app/catalogue/run-titles';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import type { RunFacts } from '@app/data/runs/run-save';
import { savedNameOf } from '@app/screens/snake/custom';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { turnedOn } from '@app/screens/snake/mechanics/in-play';
import { titleOf } from '@app/screens/snake/custom';
import { mixIn, textOf, type Mix } from '@app/screens/snake/mix';
import { namedMixOf } from '@app/screens/snake/named-mixes';
import { namesIn, PARTY_MODE_ID, PARTY_PARAMS } from '@app/screens/snake/party/party-mode';
import { readParams, type Query } from '@app/shared/address/param';
import { listWithCommas } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import { isSet, valueIn } from '@games/snake/core/setting';
import { STRENGTH } from '@games/snake/core/settings';
import { BASIC_NUMBERS, BOT_STRENGTH } from '../custom/basics';

function labelled(label: string, value: string): string {
  return $localize`${label}:label:: ${value}:value:`;
}

function describeBasics(mix: Mix): string[] {
  const numbers = BASIC_NUMBERS.filter(({ setting }) => isSet(mix, setting)).map(
    ({ setting, label }) => labelled(label, String(mix[setting.name])),
  );
  const strength = BOT_STRENGTH.choices.find(({ edit }) => edit['strength'] === mix.strength);
  return strength && isSet(mix, STRENGTH)
    ? [...numbers, labelled($localize`Strength`, strength.label)]
    : numbers;
}

/** In the words of the mixer, such as "Maze: Rooms, Portals, Width: 12". */
function describeMix(mix: Mix): string {
  const named = namedMixOf(mix);
  if (named) return named.name;
  // A game with one mechanic is titled after it.
  const title = titleOf(mix);
  const mechanics = turnedOn(mix, MIXABLE_UIS).map(({ name, rules, options }) => {
    const text = textOf(valueIn(mix, rules.setting));
    return options ? labelled(name, options[text] ?? text) : name;
  });
  return listWithCommas([...mechanics, ...describeBasics(mix)].filter((one) => one !== title));
}

function namePlayers(query: Query): string {
  return listWithCommas(namesIn(readParams(PARTY_PARAMS, query).values).map(isolate));
}

export interface RunName {
  readonly label: string;
  /** A saved mix's name, how any other differs from the defaults, or a party's players. It may be empty. */
  readonly mix: string;
  readonly full: string;
}

export function injectRunNames(): (run: Pick<RunFacts, 'board' | 'title' | 'address'>) => RunName {
  const mixes = inject(SavedMixesService).stored.value;
  const nameOf = (mode: string | undefined, query: Query): string => {
    if (mode === PARTY_MODE_ID) return namePlayers(query);
    if (mode !== 'custom') return '';
    const mix = mixIn(query);
    return savedNameOf(mix, mixes()) ?? describeMix(mix);
  };
  return (run) => {
    const [mode, search] = run.address.split('?');
    const query = Object.fromEntries(new URLSearchParams(search));
    const [label, name] = [titleOfRun(run), nameOf(mode, query)];
    const mix = name === label ? '' : name;
    return { label, mix, full: [label, mix].filter(Boolean).map(isolate).join(' · ') };
  };
}
