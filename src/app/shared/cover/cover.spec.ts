import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MatMenuModule } from '@angular/material/menu';
import { MatMenuHarness } from '@angular/material/menu/testing';
import { firstValueFrom } from 'rxjs';
import { CoverService } from './cover.service';
import { CoveringMenu } from './covering-menu';
import { DialogService } from './dialog.service';

@Component({
  imports: [CoveringMenu, MatMenuModule],
  template: `
    <button appCoveringMenu [matMenuTriggerFor]="menu">More</button>
    <mat-menu #menu><button mat-menu-item>Less</button></mat-menu>
  `,
})
class Page {}

describe('the page is covered', () => {
  const isCovered = () => TestBed.inject(CoverService).isCovered();

  it('until the last cover is gone, however often another is removed', () => {
    const cover = TestBed.inject(CoverService);
    const [removeFirst, removeSecond] = [cover.add(), cover.add()];
    removeFirst();
    removeFirst();
    expect(isCovered()).toBeTrue();
    removeSecond();
    expect(isCovered()).toBeFalse();
  });

  it('while a dialog is open', async () => {
    const dialog = TestBed.inject(DialogService).open(Page, {});
    expect(isCovered()).toBeTrue();
    const closed = firstValueFrom(dialog.afterClosed());
    dialog.close();
    await closed;
    expect(isCovered()).toBeFalse();
  });

  it('while a menu is open, and not once its page is gone', async () => {
    const fixture = TestBed.createComponent(Page);
    const menu = await TestbedHarnessEnvironment.loader(fixture).getHarness(MatMenuHarness);
    const seen: boolean[] = [];
    for (const act of [
      () => menu.open(),
      () => menu.close(),
      () => menu.open(),
      () => fixture.destroy(),
    ]) {
      await act();
      seen.push(isCovered());
    }
    expect(seen).toEqual([true, false, true, false]);
  });
});
