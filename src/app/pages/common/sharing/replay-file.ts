/** A replay as a text file: a line that says what it is, and then the same code as in a link. */
import { FileError } from '@app/data/files/file-problem';
import { MEBIBYTE, readFile } from '@app/data/files/read-file';
import { type PortableRun } from '@app/data/runs/kept-run';
import { decodeDamagedText } from '@app/shared/files/decode-text';
import { MAX_CODE_LENGTH } from '@engine/replay/codec/envelope';
import { SENDER } from './replay-link';

const SIGNATURE = 'Snake Arcade replay';
const REPLAY_EXTENSION = '.snakereplay';
/** Mail and word processors may break the line, or change its spaces. */
const LOOSE_SIGNATURE = SIGNATURE.replaceAll(' ', String.raw`\s+`);
const CODE_START = String.raw`(?=\b\d\.\d+\.[\da-z]+\.[\w-]{20})`;
/** What leads to the code in a file with notes added, a damaged file, a saved link, a bare code. */
const BEFORE_CODE = [
  String.raw`${LOOSE_SIGNATURE}.{0,1000}?${CODE_START}`,
  String.raw`^\s*${LOOSE_SIGNATURE}`,
  String.raw`#/watch\?run=`,
  String.raw`^\s*${CODE_START}`,
].map((pattern) => new RegExp(pattern, 's'));
/** Room for the longest code, even if an editor saved it as UTF-16. */
const LIMIT_MIB = (2 * MAX_CODE_LENGTH) / MEBIBYTE;

/** The game and the score, with an ending such as `.png`. It is made of ids, which no language changes. */
export function fileNameOf(
  { board, address, title, score }: Pick<PortableRun, 'board' | 'address' | 'title' | 'score'>,
  ending: string,
): string {
  const [mode = ''] = address.split('?');
  const words = (board ?? (mode || title)).toLowerCase().match(/\w+/g) ?? [];
  return ['snake', ...words, score].join('-') + ending;
}

/** A sender's name follows the code on a line of its own, which earlier releases pass over. */
export function fileOfCode(code: string, baseName: string, sender: string): File {
  const lines = [SIGNATURE, code, ...(sender ? [`From: ${sender}`] : [])];
  const type = 'application/octet-stream';
  return new File([`${lines.join('\n')}\n`], baseName + REPLAY_EXTENSION, { type });
}

export function replayFile(run: PortableRun, sender = ''): File {
  return fileOfCode(run.code, fileNameOf(run, ''), sender);
}

/** Whether the bytes were meant as a replay, whatever state its code is in. */
export function looksLikeReplay(bytes: Uint8Array): boolean {
  return fromCodeOn(decodeDamagedText(bytes)) !== undefined;
}

/** A file's text from its code on, unchecked. Throws a `FileError` if the file is something else. */
export async function codeIn(file: Blob): Promise<string> {
  const bytes = await readFile(file, LIMIT_MIB);
  if (bytes.length === 0) throw new FileError({ code: 'empty' });
  const code = fromCodeOn(decodeDamagedText(bytes));
  if (code === undefined) throw new FileError({ code: 'notReplay' });
  return code;
}

/** The sender's name in what `codeIn` gave, unchecked: on its own line, or in a saved link. */
export function senderAfterCode(text: string): string {
  const [, rest = ''] = /^\S*?&(\S*)/.exec(text) ?? [];
  return new URLSearchParams(rest).get(SENDER) ?? /^[> ]*From: (.*)/m.exec(text)?.[1] ?? '';
}

function fromCodeOn(text: string): string | undefined {
  const lead = BEFORE_CODE.map((pattern) => pattern.exec(text)).find((match) => match !== null);
  return lead && text.slice(lead.index + lead[0].length);
}
