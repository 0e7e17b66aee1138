/** Reads and works a score table as a player would. */
import { ComponentHarness } from '@angular/cdk/testing';

export class ScoreTableHarness extends ComponentHarness {
  static readonly hostSelector = 'app-score-table';

  /** Each row as "rank name points". */
  async rows() {
    return this.read('tbody tr');
  }

  async markedRows() {
    return this.read('tbody tr[aria-current]');
  }

  async rename(rank: number) {
    await (await this.locatorFor(`[aria-label="Rename rank ${rank}"]`)()).click();
  }

  async remove(rank: number) {
    await (await this.locatorFor(`[aria-label="Remove rank ${rank}"]`)()).click();
  }

  private async read(rows: string) {
    const [ranks, names, points] = await Promise.all(
      ['.rank', '.name', '.points'].map(async (column) => {
        const cells = await this.locatorForAll(`${rows} ${column}`)();
        return Promise.all(cells.map((cell) => cell.text()));
      }),
    );
    return ranks!.map((rank, row) => `${rank} ${names![row]} ${points![row]}`);
  }
}
