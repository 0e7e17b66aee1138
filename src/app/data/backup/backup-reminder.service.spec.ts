import { TestBed } from '@angular/core/testing';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { range } from '@engine/lists';
import { LeaderboardService } from '../leaderboard/leaderboard.service';
import { DAY_MS } from '../results/day';
import { BackupReminderService } from './backup-reminder.service';

describe('the backup reminder', () => {
  function withScores(count: number) {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
    for (const index of range(count)) {
      TestBed.inject(LeaderboardService).record(`board${index % 2}`, { id: `${index}`, points: 1 });
    }
    return TestBed.inject(BackupReminderService);
  }
  const daysAgo = (days: number) => Date.now() - days * DAY_MS;

  it('leaves alone a player with little to lose', () => {
    expect(withScores(9).isDue()).toBeFalse();
  });

  it('is due with ten records, unless there is a backup from the last 30 days', () => {
    const reminder = withScores(10);
    expect(reminder.isDue()).toBeTrue();
    reminder.note(daysAgo(31));
    expect(reminder.isDue()).toBeTrue();
    reminder.note(daysAgo(29));
    reminder.note(daysAgo(40));
    expect(reminder.isDue()).toBeFalse();
  });

  it('is not silenced by a date from a clock that was far ahead', () => {
    const reminder = withScores(10);
    reminder.note(daysAgo(-400));
    expect(reminder.isDue()).toBeTrue();
    reminder.note(daysAgo(0));
    expect(reminder.isDue()).toBeFalse();
  });
});
