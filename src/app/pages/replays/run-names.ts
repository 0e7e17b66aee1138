/** Names a run in a list, so that one custom mix can be told from another. */
import { inject } from '@angular/core';
import { labelOf } from '@app/catalogue/score-boards';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import type { RunFacts } from '@app/data/runs/run-save';
import { savedNameOf, titleOf } from '@app/screens/snake/custom';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { turnedOn } from '@app/screens/snake/mechanics/in-play';
import { mixIn, textOf, type Mix } from '@app/screens/snake/mix';
import { NAMED_MIXES } from '@app/screens/snake/named-mixes';
import { namesIn, PARTY_MODE_ID, PARTY_PARAMS } from '@app/screens/snake/party/party-mode';
import { readParams, type Query } from '@app/shared/address/param';
import { isSet, valueIn } from '@games/snake/core/setting';
import { STRENGTH } from '@games/snake/core/settings';
import { BASIC_NUMBERS } from '../custom/basics';

const BASICS = [...BASIC_NUMBERS, { setting: STRENGTH, label: 'Strength' }];

/** In the words of the mixer, such as "Maze: Rooms, Portals, Width: 12". */
function describeMix(mix: Mix): string {
  const title = titleOf(mix);
  if (NAMED_MIXES.some(({ name }) => name === title)) return title;
  const mechanics = turnedOn(mix, MIXABLE_UIS).map(({ name, rules, options }) => {
    const text = textOf(valueIn(mix, rules.setting));
    return options ? `${name}: ${options[text] ?? text}` : name;
  });
  const basics = BASICS.filter(({ setting }) => isSet(mix, setting)).map(
    ({ setting, label }) => `${label}: ${mix[setting.name]}`,
  );
  return [...mechanics, ...basics].join(', ');
}

function namePlayers(query: Query): string {
  return namesIn(readParams(PARTY_PARAMS, query).values).join(', ');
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
    const [label, name] = [labelOf(run), nameOf(mode, query)];
    const mix = name === label ? '' : name;
    return { label, mix, full: mix ? `${label} · ${mix}` : label };
  };
}
