/** What a snake leaves behind for a moment: a part that was bitten off, or all of it when it loses a life. */
import { samePoint } from '@engine/geometry';
import { sizeOf } from '@engine/grid';
import { itemAt } from '@engine/lists';
import { shareOf } from '../../../../snake-art/painters/easing';
import { uprightAngle } from '../../../../snake-art/painters/figure';
import { CRUMBS_MS, paintCrumbs } from '../../../../snake-art/painters/paint-crumbs';
import { paintSnakes } from '../../../../snake-art/painters/paint-snakes';
import { figureOf } from '../figure-of';
import type { Scene } from '../layer-extras';
import { middleOf } from '../spine';
import { tipOf, type Crawl, type Story } from '../story';
import { coatOf, reshaped } from './shapes';
import { stretchOf } from './stretch';

export interface Remains {
  /** The snake as it lay before. */
  readonly crawl: Crawl;
  /** The first of its segments that it lost. */
  readonly from: number;
  readonly leftAt: number;
}

declare module '../story' {
  interface Story {
    readonly remains?: readonly Remains[];
  }
}

export const REMAINS_MS = 800;
const FADES_FROM_MS = 200;
const MOST_BURSTS = 24;

/** The first segment that a snake has lost in this step, or null. */
function lossOf(before: Crawl, { snake }: Crawl, { crawls }: Story): number | null {
  if (snake.wakingMs !== undefined && before.snake.wakingMs === undefined) return 0;
  const bite = snake.length < before.snake.length ? before.trail[snake.length - 1] : undefined;
  return bite && crawls.some((one) => samePoint(one.snake.head, bite)) ? snake.length : null;
}

function lyingStill(crawl: Crawl, from: number, now: number): Remains {
  const snake = { ...crawl.snake, crash: 'self' as const };
  const still = { ...crawl, snake, hasMoved: false, tipFrom: tipOf(snake), swallowed: [] };
  return { crawl: { ...still, hitAt: now }, from, leftAt: now };
}

/** A snake that is cut has its new tail at once, and does not draw the old one in. */
export function withRemains(before: Story | null, story: Story, now: number): Story {
  if (!before || story.picture.tick !== before.picture.tick + 1) return story;
  const remains = (before.remains ?? []).filter(({ leftAt }) => now < leftAt + REMAINS_MS);
  const crawls = story.crawls.map((crawl, index) => {
    const old = before.crawls[index];
    const from = old ? lossOf(old, crawl, story) : null;
    if (!old || from === null) return crawl;
    remains.push(lyingStill(old, from, now));
    const tipFrom = tipOf(crawl.snake);
    return { ...crawl, tipFrom, trail: crawl.trail.slice(0, Math.round(tipFrom) + 1) };
  });
  return { ...story, crawls, remains };
}

function fadeAll({ pen, story }: Scene, share: number): void {
  const { width, height } = sizeOf(story.picture.view.board);
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = `rgb(0 0 0 / ${share})`;
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = 'source-over';
}

function paintCorpse(scene: Scene, { crawl, from, leftAt }: Remains): void {
  const { pen, story, look, now } = scene;
  const dressed = { ...figureOf(story, crawl, now), coat: coatOf(look, crawl) };
  const whole = reshaped({ ...dressed, underlaid: undefined }, crawl, 0);
  const lost = from === 0 ? whole : { ...stretchOf(whole, [from - 0.5, Infinity]), heads: [] };
  paintSnakes(pen, [lost], uprightAngle(look.isTurned));
  fadeAll(scene, shareOf(now - leftAt, FADES_FROM_MS, REMAINS_MS));
}

/** The bursts run down the body from the place of the loss. */
function paintBursts({ pen, look, now }: Scene, { crawl, from, leftAt }: Remains): void {
  const links = crawl.trail.slice(from, crawl.snake.length);
  const every = Math.max(2, Math.ceil(links.length / MOST_BURSTS));
  links.forEach((link, index) => {
    if (index % every !== 0) return;
    const delay = ((REMAINS_MS - CRUMBS_MS) * index) / links.length;
    const colour = itemAt(coatOf(look, crawl).colours, 0);
    paintCrumbs(pen, middleOf(link), colour, (now - leftAt - delay) / CRUMBS_MS);
  });
}

/** It fades the whole canvas, so it must be the first thing painted. */
export function paintRemains(scene: Scene): void {
  const fresh = (scene.story.remains ?? []).filter(({ leftAt }) => scene.now < leftAt + REMAINS_MS);
  for (const remains of fresh) paintCorpse(scene, remains);
  for (const remains of fresh) paintBursts(scene, remains);
}
