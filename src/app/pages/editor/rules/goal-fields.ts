/** How a level is won, and what earns its other stars. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { range } from '@engine/lists';
import {
  GOALS,
  MAX_STAR_GOALS,
  STAR_GOALS,
  type LevelGoal,
  type StarGoal,
} from '@games/snake/level/model/level';
import { DraftService } from '../draft/draft.service';
import { Choices, type Choice } from '../../common/controls/choices';
import { choicesOf, GOAL_OFFERS, STAR_OFFERS, withGoal, withStarGoal } from './goals';
import { Stepper } from './stepper';

type StarKind = StarGoal['kind'] | null;

@Component({
  selector: 'app-goal-fields',
  imports: [Choices, Stepper],
  template: `
    @let goal = draft.level().goal;
    <app-choices
      name="Goal"
      i18n-name
      [choices]="goals"
      [value]="goal.kind"
      (chosen)="chooseGoal($event)"
    />
    @if (goalOffers[goal.kind].counts; as label) {
      <app-stepper
        [label]="label"
        [value]="goal.count"
        [limits]="goalLimits[goal.kind]"
        (changed)="setGoal({ kind: goal.kind, count: $event }, 'goal')"
      />
    }
    <p class="note" i18n>Winning earns the first star.</p>
    @for (star of stars(); track $index; let index = $index) {
      <app-choices
        name="Star {{ index + 2 }}"
        i18n-name
        [choices]="starKinds"
        [value]="star?.kind ?? null"
        (chosen)="chooseStar(index, $event)"
      />
      @if (star && starOffers[star.kind].counts; as label) {
        <app-stepper
          [label]="label"
          [value]="star.count"
          [limits]="starLimits[star.kind]"
          (changed)="setStar(index, { kind: star.kind, count: $event }, 'star' + index)"
        />
      }
    }
  `,
  styles: ':host { display: grid; gap: 0.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalFields {
  protected readonly draft = inject(DraftService);
  protected readonly goalOffers = GOAL_OFFERS;
  protected readonly goalLimits = GOALS;
  protected readonly goals = choicesOf(GOAL_OFFERS);
  protected readonly starOffers = STAR_OFFERS;
  protected readonly starLimits = STAR_GOALS;
  protected readonly starKinds: readonly Choice<StarKind>[] = [
    { label: $localize`None`, value: null },
    ...choicesOf(STAR_OFFERS),
  ];
  /** The stars that have a goal, and the next one. */
  protected readonly stars = computed(() => {
    const { starGoals } = this.draft.level();
    return range(Math.min(starGoals.length + 1, MAX_STAR_GOALS)).map((index) => starGoals[index]);
  });

  protected chooseGoal(kind: LevelGoal['kind']): void {
    if (kind !== this.draft.level().goal.kind)
      this.setGoal({ kind, count: GOAL_OFFERS[kind].usual });
  }

  protected setGoal(goal: LevelGoal, group?: string): void {
    this.draft.edit((level) => withGoal(level, goal), group);
  }

  protected chooseStar(index: number, kind: StarKind): void {
    if (kind !== this.stars()[index]?.kind)
      this.setStar(index, kind && { kind, count: STAR_OFFERS[kind].usual });
  }

  protected setStar(index: number, goal: StarGoal | null, group?: string): void {
    this.draft.edit((level) => withStarGoal(level, index, goal), group);
  }
}
