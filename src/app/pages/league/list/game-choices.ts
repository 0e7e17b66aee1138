/** The games that the form for a new league offers, and the reading of a link to any other. */
import { ADVENTURE_LEVELS, titleOfLevel } from '@app/catalogue/adventure/adventure-levels';
import { CATALOGUE } from '@app/catalogue/catalogue';
import { levelOf, type SavedLevel } from '@app/data/levels/saved-level';
import type { SavedMixes } from '@app/data/mixes/saved-mixes';
import { nameOf } from '@app/screens/snake/level/level-words';
import { queryOf } from '@app/screens/snake/mix';
import { NAMED_MIXES } from '@app/screens/snake/named-mixes';
import { fitsItsBoard, GOALS, SIZE_NAMES } from '@app/screens/snake/sprint/sprint-choices';
import { sprintTitleOf } from '@app/screens/snake/sprint/sprint-words';
import { STACKER_GAMES } from '@app/screens/stacker/stacker-games';
import type { Seed } from '@engine/random';
import type { Address } from '@engine/replay/replay';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { encodeLevel } from '@games/snake/level/formats/level-code';
import type { Level } from '@games/snake/level/model/level';
import { definedIn } from '../invitation/invitation';

export interface GameChoice {
  readonly label: string;
  /** The player's name for it, where its address does not hold that. */
  readonly ownName?: string;
  /** The seed that it was made for, if any. */
  readonly seed?: Seed | null;
  /** A function, since packing every level would hold up the page. */
  address(): Address;
}

export interface ChoiceGroup {
  readonly title: string;
  readonly choices: readonly GameChoice[];
}

function choice(label: string, mode: string, query: Address['query']): GameChoice {
  return { label, address: () => ({ mode, query }) };
}

/** The solution is left out, or the link would give it away. */
function levelChoice(label: string, level: Level): GameChoice {
  const map = (): string => encodeLevel({ ...level, solution: null });
  return { label, seed: level.seed, address: () => ({ mode: 'level', query: { map: map() } }) };
}

const GAMES = CATALOGUE.flatMap(({ id, title, boards }) => {
  if (typeof boards === 'string') return boards === 'one' ? choice(title, id, {}) : [];
  return Object.entries(boards).map(([speed, label]) =>
    choice(`${title} · ${label}`, id, { speed }),
  );
});

const SPRINTS = SIZE_NAMES.flatMap((size) =>
  GOALS.map((goal) => ({ goal, size, speed: 'normal', food: '1' }) as const),
)
  .filter(fitsItsBoard)
  .map((sprint) => choice(sprintTitleOf(sprint), 'sprint', sprint));

const TIMED_STACKER = [STACKER_GAMES.sprint, STACKER_GAMES['two-minutes']].map(({ title, query }) =>
  choice(title, 'stacker', definedIn(query)),
);

export function choiceGroups(mixes: SavedMixes, levels: readonly SavedLevel[]): ChoiceGroup[] {
  const playable = levels.map(levelOf).filter((level) => fatalFlawsOf(level).length === 0);
  return [
    { title: $localize`Games`, choices: GAMES },
    {
      title: $localize`Your mixes`,
      choices: mixes.map(({ name, query }) => ({
        ...choice(name, 'custom', query),
        ownName: name,
      })),
    },
    {
      title: $localize`Your levels`,
      choices: playable.map((level) => levelChoice(nameOf(level), level)),
    },
    { title: $localize`Against the clock`, choices: [...SPRINTS, ...TIMED_STACKER] },
    {
      title: $localize`Mixes`,
      choices: NAMED_MIXES.map(({ name, mix }) => choice(name, 'custom', queryOf(mix))),
    },
    {
      title: $localize`Adventure levels`,
      choices: ADVENTURE_LEVELS.map((entry) => levelChoice(titleOfLevel(entry), entry.level)),
    },
  ].filter(({ choices }) => choices.length > 0);
}

/** The game in a link to the play page or the mixer. */
export function addressInLink(link: string): Address | null {
  const found = /#\/(?:play\/([\w-]+)|custom)(?:\?(\S*))?/.exec(link);
  if (!found) return null;
  const [, mode = 'custom', search] = found;
  return { mode, query: Object.fromEntries(new URLSearchParams(search)) };
}
