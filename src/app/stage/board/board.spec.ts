import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { MatTableHarness } from '@angular/material/table/testing';
import { filledGrid, withCell, type Grid } from '@engine/grid';
import { BehaviorSubject } from 'rxjs';
import { Board } from './board';

describe('the board', () => {
  const SIZE = { width: 3, height: 2 };
  let fixture: ComponentFixture<Board>;
  let grids: BehaviorSubject<Grid>;

  const table = (): HTMLTableElement => fixture.nativeElement.querySelector('table');

  async function shown() {
    const harness = await TestbedHarnessEnvironment.loader(fixture).getHarness(MatTableHarness);
    const cells = await Promise.all((await harness.getRows()).map((row) => row.getCells()));
    const values = cells.map((row) =>
      Promise.all(row.map(async (cell) => (await cell.host()).getAttribute('data-cell'))),
    );
    return (await Promise.all(values)).map((row) => row.join(' '));
  }

  beforeEach(async () => {
    grids = new BehaviorSubject(withCell(filledGrid(SIZE, 0), { x: 2, y: 0 }, 7));
    fixture = TestBed.createComponent(Board);
    fixture.componentRef.setInput('size', SIZE);
    fixture.componentRef.setInput('grids', grids);
    fixture.componentRef.setInput('skin', (value: number) => ({ cell: `v${value}` }));
    await fixture.whenStable();
  });

  it('shows a grid of integers on a mat-table', async () => {
    expect(await shown()).toEqual(['v0 v0 v7', 'v0 v0 v0']);
  });

  it('touches only the cells that changed', () => {
    const observer = new MutationObserver(() => undefined);
    observer.observe(fixture.nativeElement, { attributes: true, childList: true, subtree: true });
    grids.next(structuredClone(withCell(grids.value, { x: 0, y: 1 }, 4)));
    const touched = new Set(observer.takeRecords().map(({ target }) => target));
    expect([...touched]).toEqual([table().rows[1]!.cells[0]!]);
  });

  it('keeps its table for the same size, and builds a new one for another', async () => {
    const first = table();
    fixture.componentRef.setInput('size', { ...SIZE });
    await fixture.whenStable();
    expect(table()).toBe(first);

    grids.next([[1, 2]]);
    fixture.componentRef.setInput('size', { width: 2, height: 1 });
    expect(await shown()).toEqual(['v1 v2']);
    expect(table()).not.toBe(first);
  });
});
