/** Whether restarts and changes of mode leave anything behind. */
import type { CDPSession, Locator, Page } from '@playwright/test';
import { openGame, percent, phaseIs, withPage, type Rig, type Row } from './rig';

/** Their number divides both counts below, so both readings are taken in the same mode. */
const MODES = ['Coins', 'Glide', 'Siege', 'Stacker', 'Classic'];
const EARLY = 20;
const LATE = 200;
const TOLERANCE = 0.1;

interface Usage {
  readonly heap: number;
  /** The heap less the code that the engine has compiled, which grows as functions turn hot. */
  readonly data: number;
  readonly nodes: number;
}

async function changeModeAndRestart(page: Page, mode: string): Promise<void> {
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  await button('Navigation').click();
  await page.getByRole('navigation').getByRole('link', { name: mode }).click();
  await page.getByRole('heading', { level: 1, name: mode }).waitFor();
  await button('Start').click();
  await button('Pause').click();
  // Restart ignores a pointer for a moment after the pause.
  await button('Restart').press('Enter');
  await phaseIs(page, 'ready');
}

interface HeapSnapshot {
  readonly snapshot: {
    readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] };
  };
  readonly nodes: number[];
}

async function compiledBytes(session: CDPSession): Promise<number> {
  let json = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (json += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(json) as HeapSnapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [code, sizeField] = [types.indexOf('code'), fields.indexOf('self_size')];
  // The nodes are one flat list, in which each begins with its type.
  const isCode = (at: number): boolean =>
    at % fields.length === sizeField && nodes[at - sizeField] === code;
  return nodes.reduce((sum, value, at) => sum + (isCode(at) ? value : 0), 0);
}

async function usageOf(page: Page): Promise<Usage> {
  const session = await page.context().newCDPSession(page);
  // The second collection frees the DOM objects that the first one let go of.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  return { heap: usedSize, data: usedSize - (await compiledBytes(session)), nodes };
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(2)} MB`;
}

function growthRow(
  what: string,
  early: number,
  late: number,
  unit: (value: number) => string,
): Row {
  const growth = late / early - 1;
  return {
    measure: `${what} after ${LATE} restarts and mode changes, against after ${EARLY}`,
    result: `${unit(late)} against ${unit(early)}, ${percent(growth)}`,
    target: `within ${100 * TOLERANCE}%`,
    isMet: Math.abs(growth) <= TOLERANCE,
  };
}

export function measureMemory(rig: Rig): Promise<Row[]> {
  return withPage(rig, async (page) => {
    let done = 0;
    const usageAfter = async (count: number): Promise<Usage> => {
      while (done < count) await changeModeAndRestart(page, MODES[done++ % MODES.length] ?? '');
      return usageOf(page);
    };
    await openGame(page, rig, 'classic');
    const [early, late] = [await usageAfter(EARLY), await usageAfter(LATE)];
    const workers = page.workers().length;
    return [
      growthRow('Heap without compiled code', early.data, late.data, megabytes),
      // Compiled code grows as functions turn hot, which is no leak, so this row has no target.
      {
        ...growthRow('Heap with compiled code', early.heap, late.heap, megabytes),
        target: '',
        isMet: null,
      },
      growthRow('DOM nodes', early.nodes, late.nodes, String),
      {
        measure: 'Workers alive after them',
        result: String(workers),
        target: 'two: the game’s and the layer’s',
        isMet: workers === 2,
      },
    ];
  });
}
