/** Reads the adventure's timed levels from their files. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { readLevel } from '@games/snake/level/formats/read-level';
import type { Level } from '@games/snake/level/model/level';
import { BAD_USAGE } from '../bench-autopilot/options';

const FOLDER = fileURLToPath(new URL('../../src/app/catalogue/adventure/levels', import.meta.url));

export interface LevelFile {
  /** Such as `2-5`. */
  readonly id: string;
  readonly path: string;
  readonly text: string;
  readonly level: Level;
}

function fileNamed(name: string): LevelFile {
  const path = join(FOLDER, name);
  const text = readFileSync(path, 'utf8');
  const { level, problem } = readLevel(text);
  if (!level) throw new Error(`${name} cannot be read: ${JSON.stringify(problem)}`);
  const [flaw] = fatalFlawsOf(level);
  if (flaw) throw new Error(`${name} cannot be played: ${JSON.stringify(flaw)}`);
  return { id: basename(name, '.txt'), path, text, level };
}

/** The levels with some ids, or all of them if none is given. */
export function timedLevels(ids: readonly string[] = []): LevelFile[] {
  const all = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map(fileNamed)
    .filter(({ level }) => !level.options.turnbased);
  const unknown = ids.find((id) => !all.some((file) => file.id === id));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not a timed level, such as 2-5.`);
  return ids.length > 0 ? all.filter(({ id }) => ids.includes(id)) : all;
}

/** Reads a tool's input. A wrong one ends the process with its message. */
export function orExit<Input>(read: () => Input): Input {
  try {
    return read();
  } catch (error) {
    console.error(error instanceof Error ? error.message : String(error));
    process.exit(BAD_USAGE);
  }
}
