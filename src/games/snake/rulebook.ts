/** Puts the rules of a game together from a version's stages and the mechanics that are on. */
import { behind } from './core/body';
import { activeIn, type Mechanic } from './core/mechanic';
import { LAYOUT_STAGES, perform, TICK_STAGES } from './core/rules';
import type { Action, Rules, RuleStage, Rulings } from './core/rules';
import { valueIn } from './core/setting';
import type { BaseSettings } from './core/settings';
import { fairPlaces } from './core/spawning';
import { boundedTerrain } from './core/terrain';
import { FOOD, isEdible, type Thing } from './core/things';
import { viewOf } from './core/view';
import { crash } from './tick-stages/move';
import { queueTurn, reverses } from './tick-stages/steer';

/** One version of the rules. A later one copies it, and swaps the parts that change. */
export interface Rulebook {
  readonly version: number;
  readonly stages: Rules['stages'];
  /** Replaces some of the core's rulings, before any mechanic does. */
  readonly amend?: (base: Rulings) => Partial<Rulings>;
  /** The mechanics that it can play. Their order is the order in which they act. */
  readonly mechanics: readonly Mechanic[];
  /** The version before, which goes on playing the runs that were recorded under it. */
  readonly previous?: Rulebook;
}

/** The answers of a game with no mechanic on. */
function coreRulings(settings: BaseSettings, things: readonly Thing[]): Rulings {
  return {
    terrain: boundedTerrain(settings),
    edibles: new Map([FOOD, ...things.filter(isEdible)].map((edible) => [edible.kind, edible])),
    foodCount: 1,
    tailsAreSolid: false,
    tickMs: () => settings.tick,
    interval: (state, { tickMs }) => tickMs(state),
    placesFor: fairPlaces,
    wayBack: behind,
    refuses: reverses,
    meet: (_view, _rules, move) => move,
    halt: crash,
    step: (state, rules, inputs) => {
      const steered = inputs.reduce((before, input) => queueTurn(before, rules, input), state);
      return perform(rules.tick, steered, rules);
    },
    view: viewOf,
  };
}

export function rulesOf(rulebook: Rulebook, settings: BaseSettings): Rules {
  const things = rulebook.mechanics.flatMap((mechanic) => mechanic.things ?? []);
  const active = activeIn(settings, rulebook.mechanics);
  const core = coreRulings(settings, things);
  const rulings = active.reduce<Rulings>(
    (base, mechanic) => ({
      ...base,
      ...mechanic.amend?.(base, valueIn(settings, mechanic.setting)),
    }),
    { ...core, ...rulebook.amend?.(core) },
  );
  const actions = active.flatMap(
    (mechanic) => mechanic.actions?.(valueIn(settings, mechanic.setting)) ?? [],
  );
  const stages = actions.reduce((base, { instead }) => ({ ...base, ...instead }), rulebook.stages);
  const actionsAt = (stage: RuleStage): Action[] => [
    ...actions.flatMap(({ before }) => before?.[stage] ?? []),
    stages[stage],
    ...actions.flatMap(({ after }) => after?.[stage] ?? []),
  ];
  return {
    ...rulings,
    walls: new Set(things.filter(({ blocks }) => blocks).map(({ cell }) => cell)),
    stages,
    layout: LAYOUT_STAGES.flatMap(actionsAt),
    tick: TICK_STAGES.flatMap(actionsAt),
  };
}
