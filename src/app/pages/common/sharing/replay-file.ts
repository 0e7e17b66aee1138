/** A replay as a text file: a line that says what it is, and then the same code as in a link. */
import { labelOf } from '@app/catalogue/score-boards';
import { FileError } from '@app/data/files/file-problem';
import { MEBIBYTE, readFile } from '@app/data/files/read-file';
import { type PortableRun } from '@app/data/runs/kept-run';
import { decodeText } from '@app/shared/files/decode-text';
import { MAX_CODE_LENGTH } from '@engine/replay/codec/envelope';

const SIGNATURE = 'Snake Arcade replay';
export const REPLAY_EXTENSION = '.snakereplay';
/** Room for the longest code, even if an editor saved it as UTF-16. */
const LIMIT_MIB = (2 * MAX_CODE_LENGTH) / MEBIBYTE;

export function replayFile(run: PortableRun): File {
  const words = labelOf(run).toLowerCase().match(/\w+/g) ?? [];
  const name = ['snake', ...words, run.score].join('-') + REPLAY_EXTENSION;
  return new File([`${SIGNATURE}\n${run.code}\n`], name, { type: 'application/octet-stream' });
}

/** The code in a file, still unchecked. Throws a `FileError` if the file is something else. */
export async function codeIn(file: Blob): Promise<string> {
  const bytes = await readFile(file, LIMIT_MIB);
  if (bytes.length === 0) throw new FileError({ code: 'empty' });
  const text = (decodeText(bytes) ?? new TextDecoder().decode(bytes)).trim();
  if (!text.startsWith(SIGNATURE)) throw new FileError({ code: 'notReplay' });
  return text.slice(SIGNATURE.length).trim();
}
