/** Sprint: eat so many foods, or fill the board, in the least time. */
import type { Injector } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import type { Course } from '@app/game/course';
import { defineMode } from '@app/game/mode';
import type { ParamProblem } from '@app/shared/address/param';
import { icu } from '@app/shared/formatting/icu';
import { space } from '@app/stage/worlds/space';
import type { Seed } from '@engine/random';
import type { SnakeTypes } from '@games/snake/core/state';
import { stopwatch } from '@games/snake/mechanics/stopwatch';
import { asSprint, withRetry } from '../../sprint/as-sprint';
import { STEERING_KEYS } from '../../steering';
import { CLASSIC_SPEED_OPTIONS } from '../classic';
import { goalUi } from '../mechanics/goal';
import { turnedOn, type SnakeScreen } from '../mechanics/in-play';
import type { MechanicUi } from '../mechanics/mechanic-ui';
import { severalFoodsUi } from '../mechanics/several-foods';
import { snakeScreen } from '../snake-screen';
import type { SprintChoice } from './sprint-choices';
import {
  fitsItsBoard,
  foodsToFill,
  GOALS,
  marksOf,
  SIZES,
  SPRINT_PARAMS,
  sprintKeyOf,
  sprintSettingsOf,
} from './sprint-choices';
import { SprintStage } from './sprint-stage';
import { sprintGoalOf, sprintTitleOf } from './sprint-words';

const MECHANICS: readonly MechanicUi[] = [severalFoodsUi, goalUi, { rules: stopwatch }];

function courseOf(choice: SprintChoice): Course<SnakeTypes> {
  const marks = marksOf(choice);
  return {
    key: sprintKeyOf(choice),
    marks,
    counted: $localize`Foods`,
    splitsIn: ({ mealTimes = [] }) => marks.flatMap((mark) => mealTimes[mark - 1] ?? []),
  };
}

/** A ghost is worth following only where the food comes as it did for the ghost. */
function ghostSeed(injector: Injector, key: string): Seed | undefined {
  const { best } = injector.get(SprintRecordsService).of(key);
  return injector.get(SettingsService).value().sprintGhost && best?.code ? best.seed : undefined;
}

function problemsIn(choice: SprintChoice): ParamProblem[] {
  if (fitsItsBoard(choice)) return [];
  const room = foodsToFill(SIZES[choice.size]);
  const message = icu(
    $localize`This board has room for {room, plural, one {# food} other {# foods}}, so “{name}” cannot be {value}.`,
    { room, name: 'goal', value: choice.goal },
  );
  const options = GOALS.filter((goal) => fitsItsBoard({ ...choice, goal }));
  return [{ name: 'goal', message, options }];
}

function sprintScreen(choice: SprintChoice): SnakeScreen {
  const [settings, course] = [sprintSettingsOf(choice), courseOf(choice)];
  const screen = snakeScreen(settings, {
    ...asSprint(course),
    world: space,
    title: sprintTitleOf(choice),
    nameIn: () => $localize`Sprint`,
    goal: sprintGoalOf(choice),
    mechanics: turnedOn(settings, MECHANICS),
    stage: SprintStage,
    seedIn: (injector) => ghostSeed(injector, course.key),
    links: [
      {
        label: $localize`All sprints`,
        path: '/sprint',
        query: { speed: choice.speed, food: choice.food },
      },
    ],
    autopilot: undefined,
  });
  return withRetry(screen, ['x']);
}

export const sprint = defineMode({
  params: SPRINT_PARAMS,
  speeds: CLASSIC_SPEED_OPTIONS,
  keys: STEERING_KEYS,
  check: problemsIn,
  screen: sprintScreen,
});
