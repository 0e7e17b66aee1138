import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { countRenders } from '@app/shared/testing/render-counter';
import { until } from '@app/shared/testing/until';
import { VerificationService } from '../common/verification/verification.service';
import { Ghost } from './ghost';

describe('a ghost', () => {
  it('moves with each tick, and runs no change detection', async () => {
    const goldens = await jsonFixture<Record<string, { code: string }>>('replays/golden.json');
    TestBed.configureTestingModule({
      providers: [provideRouter([]), new FakeStorage().provider(), VerificationService],
    });
    await TestBed.inject(Router).navigate([], { queryParams: { run: goldens['retro']!.code } });
    const verification = TestBed.inject(VerificationService);
    await until(() => verification.state().status === 'verified');

    const fixture = TestBed.createComponent(Ghost);
    const ghost: HTMLElement = fixture.nativeElement;
    const pose = () => ghost.querySelector('g')?.getAttribute('transform');
    await until(pose);
    const renders = await countRenders(() => fixture.whenStable());
    const poses = new Set([pose()]);
    for (const tick of [1, 2, 3]) {
      verification.session.seek(tick);
      await until(() => ghost.dataset['ghostTick'] === String(tick));
      await fixture.whenStable();
      poses.add(pose());
    }
    expect([poses.size, renders()]).toEqual([4, 0]);
  });
});
