/** What a stored run is called in the player's language, whichever release stored it. */
import { DAILY_TITLE, type RunFacts } from '@app/data/runs/run-save';
import { titleOf } from '@app/screens/snake/custom';
import { nameOf } from '@app/screens/snake/level/level-words';
import { mixIn } from '@app/screens/snake/mix';
import { partyMode } from '@app/screens/snake/party/party-mode';
import { SPRINT_PARAMS } from '@app/screens/snake/sprint/sprint-choices';
import { sprintTitleOf } from '@app/screens/snake/sprint/sprint-words';
import { GAME_IDS, STACKER_GAMES } from '@app/screens/stacker/stacker-games';
import { readParams, type Query } from '@app/shared/address/param';
import { decodeLevel } from '@games/snake/level/formats/level-code';
import { entryFor } from './catalogue';
import { SCORE_BOARDS } from './score-boards';

/** Such as "2-4". Earlier releases stored the level's English name after it. */
const ADVENTURE_ID = /^\d-\d(?= |$)/;

function levelTitle(code: string, storedTitle: string): string | undefined {
  const { level } = decodeLevel(code);
  if (!level) return undefined;
  // Earlier releases stored the name of a player's level, which may start like an id.
  const id = storedTitle === level.name ? undefined : ADVENTURE_ID.exec(storedTitle)?.[0];
  return id ? `${id} ${nameOf(level)}` : nameOf(level);
}

function titleAt(mode: string, query: Query, storedTitle: string): string | undefined {
  switch (mode) {
    case 'custom':
      return titleOf(mixIn(query));
    case 'party':
      return partyMode.open(query).screen?.title;
    case 'sprint':
      return sprintTitleOf(readParams(SPRINT_PARAMS, query).values);
    case 'stacker':
      return STACKER_GAMES[GAME_IDS.find((id) => id === query['game']) ?? 'endless'].title;
    case 'level':
      return levelTitle(query['map'] ?? '', storedTitle);
    default:
      return entryFor(mode, query)?.title;
  }
}

/** It names the speed where each has a top ten. A game that is not known here keeps its stored title. */
export function titleOfRun(run: Pick<RunFacts, 'board' | 'title' | 'address'>): string {
  const { board, title, address } = run;
  if (!address && title === DAILY_TITLE) return $localize`Daily challenge`;
  const [mode = '', search] = address.split('?');
  const query = Object.fromEntries(new URLSearchParams(search));
  return SCORE_BOARDS.find(({ id }) => id === board)?.title ?? titleAt(mode, query, title) ?? title;
}
