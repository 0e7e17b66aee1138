/** The page at `#/sprint`: every sprint of Snake, each with its record. */
import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { SettingsService } from '@app/data/settings/settings.service';
import { SprintRecordsService } from '@app/data/sprints/sprint-records.service';
import { CLASSIC_SPEED_OPTIONS } from '@app/screens/snake/classic';
import { FOOD_COUNTS, SPRINT_PARAMS } from '@app/screens/snake/sprint/sprint-choices';
import { readParams, type Query } from '@app/shared/address/param';
import { toQuery } from '@app/shared/address/query';
import { Icon } from '@app/shared/icons/icon';
import { space } from '@app/stage/worlds/space';
import { showWorld } from '@app/stage/worlds/world.service';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import mdiPlay from '@mdi/svg/svg/play.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import { Choices } from '../common/controls/choices';
import { otherRecords, sprintBoards, type SprintRow } from './sprint-boards';

@Component({
  selector: 'app-sprint-page',
  imports: [Choices, Icon, NgTemplateOutlet, RouterLink],
  templateUrl: './sprint-page.html',
  styleUrl: './sprint-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SprintPage {
  private readonly router = inject(Router);
  private readonly records = inject(SprintRecordsService).stored.value;
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });

  protected readonly settings = inject(SettingsService);
  protected readonly icons = { mdiMoviePlay, mdiPlay, mdiTrophy };
  protected readonly speeds = CLASSIC_SPEED_OPTIONS;
  protected readonly foodCounts = FOOD_COUNTS.map((value) => ({ value, label: value }));
  protected readonly offAndOn = [
    { value: false, label: $localize`Off` },
    { value: true, label: $localize`On` },
  ];

  /** Unless the address names one, the speed is the one that the game remembers. */
  protected readonly choice = computed(() => {
    const speed = this.settings.value().speeds['sprint'];
    return readParams(SPRINT_PARAMS, { speed, ...toQuery(this.query()) }).values;
  });
  protected readonly boards = computed(() => sprintBoards(this.choice(), this.records()));
  protected readonly others = computed(() => otherRecords(this.choice(), this.records()));
  protected readonly hasRecordInView = computed(() =>
    this.boards().some(({ rows }) => rows.some(({ time }) => time)),
  );

  constructor() {
    showWorld(() => space);
  }

  protected chooseSpeed(speed: string): void {
    this.settings.change({ speeds: { ...this.settings.value().speeds, sprint: speed } });
    this.show({ speed });
  }

  protected watchLabel({ label }: SprintRow): string {
    return $localize`Watch the record for ${label}:sprint:`;
  }

  protected show(queryParams: Query): void {
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl: true });
  }
}
