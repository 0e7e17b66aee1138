/** Puts the rules of a game together from a version's stages and the mechanics that are on. */
import { behind } from './core/body';
import { kindOf } from './core/cell';
import { activeIn, type Behaviour, type Mechanic } from './core/mechanic';
import type { Action, Rules, RuleStage, Rulings } from './core/rules';
import { LAYOUT_STAGES, perform, TICK_STAGES } from './core/rules';
import { valueIn, type SettingValue } from './core/setting';
import type { BaseSettings } from './core/settings';
import { fairPlaces } from './core/spawning';
import { boundedTerrain } from './core/terrain';
import { FOOD, isEdible, type Thing } from './core/things';
import { viewOf } from './core/view';
import { crash, strike } from './tick-stages/move';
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

function kindsOf(things: readonly Thing[]): Set<number> {
  return new Set(things.map(({ cell }) => cell));
}

/** The answers of a game with no mechanic on. */
function coreRulings(settings: BaseSettings, things: readonly Thing[]): Rulings {
  const barriers = kindsOf(things.filter(({ blocks, isFleeting }) => blocks && !isFleeting));
  return {
    terrain: boundedTerrain(settings),
    things,
    edibles: new Map([FOOD, ...things.filter(isEdible)].map((edible) => [edible.kind, edible])),
    foodCount: 1,
    offersFood: ({ foods }) => foods.some(({ kind }) => kind === 'food'),
    dress: (cell) => cell,
    tailsAreSolid: false,
    tickMs: () => settings.tick,
    interval: (state, { tickMs }) => tickMs(state),
    placesFor: fairPlaces,
    isBarrier: (value) => barriers.has(kindOf(value)),
    wayBack: behind,
    refuses: reverses,
    meet: (_view, _rules, move) => move,
    halt: crash,
    strike,
    perceive: (view) => view,
    advise: (forecast) => forecast,
    step: (state, rules, inputs) => {
      const steered = inputs.reduce((before, input) => queueTurn(before, rules, input), state);
      return perform(rules.tick, steered, rules);
    },
    view: viewOf,
  };
}

/** The mechanics that are on and then the behaviours that they share, each with its value. */
function behavioursIn(
  settings: BaseSettings,
  mechanics: readonly Mechanic[],
): (readonly [Behaviour, SettingValue])[] {
  const active = activeIn(settings, mechanics);
  const shared = new Set(active.flatMap(({ uses = [] }) => uses));
  return [
    ...active.map((mechanic) => [mechanic, valueIn(settings, mechanic.setting)] as const),
    ...[...shared].map((behaviour) => [behaviour, true] as const),
  ];
}

export function rulesOf(rulebook: Rulebook, settings: BaseSettings): Rules {
  const things = rulebook.mechanics.flatMap((mechanic) => mechanic.things ?? []);
  const behaviours = behavioursIn(settings, rulebook.mechanics);
  const core = coreRulings(settings, things);
  const rulings = behaviours.reduce<Rulings>(
    (base, [behaviour, value]) => ({ ...base, ...behaviour.amend?.(base, value, settings) }),
    { ...core, ...rulebook.amend?.(core) },
  );
  const actions = behaviours.flatMap(([behaviour, value]) => behaviour.actions?.(value) ?? []);
  const stages = actions.reduce((base, { instead }) => ({ ...base, ...instead }), rulebook.stages);
  const actionsAt = (stage: RuleStage): Action[] => [
    ...actions.flatMap(({ before }) => before?.[stage] ?? []),
    stages[stage],
    ...actions.flatMap(({ after }) => after?.[stage] ?? []),
  ];
  return {
    ...rulings,
    walls: kindsOf(things.filter(({ blocks }) => blocks)),
    stages,
    layout: LAYOUT_STAGES.flatMap(actionsAt),
    tick: TICK_STAGES.flatMap(actionsAt),
  };
}
