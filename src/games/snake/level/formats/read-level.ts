/** Reads a level or another game's map. The content decides which it is, whatever the file is called. */
import { LevelError, MAX_LEVEL_CHARACTERS } from './level-problem';
import { isLevelText, readLevelText } from './level-text';
import { linesOf } from './lines';
import { isNibblesMap, readNibblesMap } from './nibbles';
import { isNsnakeMap, readNsnakeMap } from './nsnake';
import { attempt, type Reading } from './reading';

/** Any text gives a level or a problem. A level may still have flaws. */
export function readLevel(text: string): Reading {
  return attempt(() => {
    if (text.length > MAX_LEVEL_CHARACTERS)
      throw new LevelError({ code: 'tooLong', limit: MAX_LEVEL_CHARACTERS });
    const lines = linesOf(text);
    if (isLevelText(lines)) return { level: readLevelText(lines), omissions: [] };
    if (isNsnakeMap(lines)) return readNsnakeMap(lines);
    if (isNibblesMap(lines)) return readNibblesMap(lines);
    throw new LevelError({ code: lines.length === 0 ? 'empty' : 'notALevel' });
  });
}
