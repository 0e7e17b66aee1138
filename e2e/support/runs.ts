/** Runs to play, keep and restore, and real faults of the database that keeps them. */
import type { Page } from '@playwright/test';
import { decodeReplay, encodeReplay } from '../../src/engine/replay/codec/codec';
import { button, openGame, pauseGame, tickOf, waitForTick } from './play';
import { golden } from './replays';
import { chooseWith, openScores, type NamedFile } from './scores';

/** The snake goes round and round, so the game lasts as long as a test needs. */
export const CIRCLING = 'custom?edges=wrap&tick=50';

/** Plays a few ticks and pauses. Returns the tick. */
export async function leavePaused(page: Page, address = CIRCLING) {
  await openGame(page, address);
  await page.keyboard.press('ArrowRight');
  await waitForTick(page, 3);
  await pauseGame(page);
  return tickOf(page);
}

/** A backup of finished runs of Classic, as version 1 wrote them. */
export function backupOfRuns(count: number, changes: object = {}): NamedFile {
  const { code, ticks, scores } = golden('classic-normal');
  const runs = Array.from({ length: count }, (_, index) => ({
    ...{ id: `run-${index}`, title: 'Classic', board: 'classic-normal', origin: 'played' },
    ...{ playedAt: Date.UTC(2026, 0, 1) + index, playedMs: ticks * 125, score: scores[0] },
    ...{ isOver: true, isPinned: false, ticks, code, ...changes },
  }));
  const backup = { format: 'snake-arcade-backup', version: 1, sections: { runs } };
  return { name: 'backup.json', buffer: Buffer.from(JSON.stringify(backup)) };
}

/**
 * A backup with a golden replay as a paused game at this normalised address. It is paused just after
 * its last input, or just before one that ends it, so once resumed it comes to its end by itself.
 */
export async function backupNearItsEnd(name: string, address: string): Promise<NamedFile> {
  const replay = (await decodeReplay(golden(name).code)).replay!;
  const ticks = Math.min(replay.log.ticks.at(-1)! + 1, replay.ticks - 1);
  const kept = replay.log.ticks.filter((tick) => tick < ticks);
  const log = {
    ...replay.log,
    ticks: kept,
    inputIndexes: replay.log.inputIndexes.slice(0, kept.length),
  };
  const code = await encodeReplay({ ...replay, ticks, log });
  const paused = { isOver: false, isOpen: true, address, slot: `play/${address}` };
  return backupOfRuns(1, { ...paused, title: name, board: null, ticks, code });
}

export async function restoreBackup(page: Page, file: NamedFile) {
  await openScores(page);
  await chooseWith(page, 'Restore backup', file);
  await button(page, 'Merge').click();
}

export function runsIn({ buffer }: NamedFile): unknown[] {
  return JSON.parse(buffer.toString()).sections.runs;
}

/** From the next load on, `closeDatabase` can close the page's connections as Safari does. */
export function watchConnections(page: Page) {
  return page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      const request = open.apply(this, parameters);
      request.addEventListener('success', () =>
        addEventListener('close-database', () => request.result.close()),
      );
      return request;
    };
  });
}

export function closeDatabase(page: Page) {
  return page.evaluate(() => void dispatchEvent(new Event('close-database')));
}

/**
 * Holds up every opening of the database from another tab, with an upgrade that does not end, until
 * the returned function is called. The upgrade is then undone.
 */
export async function stallDatabase(page: Page) {
  const other = await page.context().newPage();
  // An empty page of the same origin, so that it does not open the database itself.
  await other.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await other.goto('./blank');
  await other.evaluate(
    () =>
      new Promise<void>((stalled) => {
        const request = indexedDB.open('snake-arcade-runs', 999);
        request.onerror = (event) => event.preventDefault();
        request.onupgradeneeded = () => {
          const store = request.transaction!.objectStore('runs');
          const keepBusy = () => void (store.count().onsuccess = keepBusy);
          keepBusy();
          stalled();
        };
      }),
  );
  return () => other.close();
}
