/** Records the golden replays that are missing, and leaves those that exist exactly as they are. */
import '@angular/localize/init';
import { encodeReplay } from '@engine/replay/codec/codec';
import { stateHash } from '@engine/testing/state-hash';
import { readFileSync, writeFileSync } from 'node:fs';
import { RECIPES } from './recipes';

const FILE = new URL('../../src/fixtures/replays/golden.json', import.meta.url);

const goldens = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, unknown>;

for (const [name, play] of Object.entries(RECIPES)) {
  if (name in goldens) continue;
  const { replay, state, status } = play();
  const [hash, code] = await Promise.all([stateHash(state), encodeReplay(replay)]);
  goldens[name] = { scores: status.scores, ticks: replay.ticks, hash, code };
  console.log(`${name}: ${status.scores.join(' to ')} in ${replay.ticks} ticks`);
}

writeFileSync(FILE, `${JSON.stringify(goldens, null, 2)}\n`);
