/** Custom: any mix of Snake's settings, held in the address. */
import { untracked } from '@angular/core';
import type { SavedMixes } from '@app/data/mixes/saved-mixes';
import { SavedMixesService } from '@app/data/mixes/saved-mixes.service';
import { defineMode } from '@app/game/mode';
import type { Scoring } from '@app/game/scoring';
import type { Frame } from '@engine/runtime/protocol';
import { snakeCount } from '@games/snake/core/settings';
import type { SnakeTypes } from '@games/snake/core/state';
import { isCrowd, settingsOf, type Mix } from '@games/snake/settings';
import { crowdSteering } from '../crowd-steering';
import { STEERING_KEYS } from '../steering';
import { MIXABLE_UIS } from './mechanics/all-mechanics';
import { cornersUi } from './mechanics/corners';
import { turnedOn, type SnakeScreen } from './mechanics/in-play';
import { TURN_BASED_KEYS } from './mechanics/turn-based';
import { keyOf, MIX_PARAMS, mixIn, problemsIn, queryOf } from './mix';
import { MixBriefing } from './mix-briefing';
import { worldOf } from './mix-world';
import { namedMixOf } from './named-mixes';
import { snakeScreen, snakeTurn } from './snake-screen';

function hasRivals(mix: Mix): boolean {
  return snakeCount(mix) > 1;
}

/** With more mechanics than this, the autopilot's refusal would be too long to list them. */
const MOST_LISTED = 4;

/** The name of a named mix, or of a mix's only mechanic. */
export function titleOf(mix: Mix): string {
  const [first, second] = turnedOn(mix, MIXABLE_UIS);
  return namedMixOf(mix)?.name ?? (first && !second ? first.name : $localize`Custom`);
}

/** The name that a player saved it under, or else its title. */
export function nameOf(mix: Mix, saved: SavedMixes): string {
  return savedNameOf(mix, saved) ?? titleOf(mix);
}

export function savedNameOf(mix: Mix, saved: SavedMixes): string | undefined {
  const key = keyOf(mix);
  return saved.find(({ query }) => keyOf(mixIn(query)) === key)?.name;
}

/** Alone, a finish line gives every win the same score, so the time is what there is to beat. */
function scoringOf(mix: Mix): Scoring {
  const key = keyOf(mix);
  if (hasRivals(mix)) return { kind: 'tally', key };
  return { kind: 'personalBest', key, ...(mix.goal > 0 && { finishMsOf }) };
}

function finishMsOf({
  status,
  view,
}: Pick<Frame<SnakeTypes>, 'status' | 'view'>): number | undefined {
  return status.outcome?.cause === 'goalReached' ? view.elapsedMs : undefined;
}

function goalOf(mix: Mix): string {
  if (hasRivals(mix)) return $localize`Be the last snake alive.`;
  return mix.goal > 0 ? $localize`Finish as fast as you can.` : $localize`Eat as much as you can.`;
}

export function customScreen(mix: Mix): SnakeScreen {
  const mechanics = turnedOn(mix, MIXABLE_UIS);
  const screen = snakeScreen(settingsOf(mix), {
    world: worldOf(mix),
    title: titleOf(mix),
    nameIn: (injector) =>
      nameOf(mix, untracked(() => injector.get(SavedMixesService)).stored.value()),
    goal: goalOf(mix),
    briefing: mechanics.length > 0 ? MixBriefing : undefined,
    mechanics,
    scoring: scoringOf(mix),
    links: [{ label: $localize`Change the mix`, path: '/custom', query: queryOf(mix) }],
    ...(isCrowd(mix) && {
      mechanics: [...mechanics, cornersUi],
      controls: crowdSteering(mix.players, snakeTurn),
    }),
  });
  const { autopilot } = screen;
  return autopilot?.refusal && mechanics.length > MOST_LISTED
    ? {
        ...screen,
        autopilot: { ...autopilot, refusal: $localize`The autopilot cannot play this mix.` },
      }
    : screen;
}

export const custom = defineMode({
  params: MIX_PARAMS,
  keys: { ...STEERING_KEYS, actions: [...STEERING_KEYS.actions, ...TURN_BASED_KEYS] },
  check: problemsIn,
  screen: customScreen,
});
