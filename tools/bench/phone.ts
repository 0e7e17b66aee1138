/** How evenly a slow phone draws Classic at its highest speed. */
import { setTimeout as sleep } from 'node:timers/promises';
import { openGame, percent, withPage, type Rig, type Row } from './rig';

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const SLOWDOWN = 6;
const WARM_UP_MS = 5000;
const FRAMES = 1200;
const LATE_MS = 25;

/** Runs in the page. */
async function countLateFrames({
  frames,
  lateMs,
}: {
  frames: number;
  lateMs: number;
}): Promise<number> {
  let [late, last] = [0, await new Promise<number>(requestAnimationFrame)];
  for (let frame = 0; frame < frames; frame++) {
    const now = await new Promise<number>(requestAnimationFrame);
    if (now - last > lateMs) late++;
    last = now;
  }
  if (!document.querySelector('[data-phase="running"]')) throw new Error('The game stopped');
  return late;
}

export async function measurePhoneFrames(rig: Rig): Promise<Row[]> {
  const late = await withPage(
    rig,
    async (page) => {
      await openGame(page, rig, 'classic?speed=insane&seed=1&autopilot=1', 'running');
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await sleep(WARM_UP_MS);
      return page.evaluate(countLateFrames, { frames: FRAMES, lateMs: LATE_MS });
    },
    PHONE,
  );
  return [
    {
      measure: `Frames later than ${LATE_MS} ms, 390×844 at 2× density, CPU slowed ${SLOWDOWN}×`,
      result: percent(late / FRAMES),
      target: 'under 1%',
      isMet: late / FRAMES < 0.01,
    },
  ];
}
