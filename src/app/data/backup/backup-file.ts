/** The backup file: versioned JSON with one member for each section. */
import { decodeDamagedText, decodeText } from '@app/shared/files/decode-text';
import * as v from 'valibot';
import { FileError } from '../files/file-problem';
import { findJsonFault } from '../files/json-fault';
import type { BackupSection } from './backup-section';

const FORMAT = 'snake-arcade-backup';
const VERSION = 1;

const HEADER = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const BODY = v.object({
  sections: v.pipe(
    v.unknown(),
    v.check((sections) => !Array.isArray(sections)),
    v.record(v.string(), v.unknown()),
  ),
});

/** A backup that has passed every check, and has changed nothing yet. */
export interface CheckedBackup {
  /** Sections in the file that this release does not know. */
  readonly unknownKeys: readonly string[];
  restore(): Promise<void>;
}

/** The text of a backup. It is all ASCII, so no editor's choice of encoding can spoil a name. */
export async function writeBackup(sections: readonly BackupSection[], now: Date): Promise<string> {
  const parts = await Promise.all(
    sections.map(async (section) => [section.key, await section.read()] as const),
  );
  const backup = {
    format: FORMAT,
    version: VERSION,
    created: now.toISOString(),
    sections: Object.fromEntries(parts),
  };
  return `${JSON.stringify(backup).replace(/[^ -~]/g, escapeUnit)}\n`;
}

/** Checks the whole file. Throws a `FileError` that names the first thing wrong with it. */
export function checkBackup(bytes: Uint8Array, sections: readonly BackupSection[]): CheckedBackup {
  const data = sectionsOf(parseJson(bytes));
  const steps = sections
    .filter(({ key }) => key in data)
    .map((section) => section.check(data[section.key]));
  return {
    unknownKeys: Object.keys(data).filter((key) => !sections.some((known) => known.key === key)),
    restore: async () => {
      for (const step of steps) await step();
    },
  };
}

/** Whether the bytes were meant as a backup, whatever state they are in. */
export function looksLikeBackup(bytes: Uint8Array): boolean {
  const text = decodeDamagedText(bytes);
  const isCutInFormat = text.startsWith('{"f') && `{"format":"${FORMAT}"`.startsWith(text);
  // A word processor may have curled the quotes. In a score file a control character comes first.
  const at = text.search(new RegExp(`["“”]${FORMAT}["“”]`));
  return isCutInFormat || (at >= 0 && !/[^\P{Cc}\s]/u.test(text.charAt(at - 1)));
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new FileError({ code: 'empty' });
  if (!looksLikeBackup(bytes)) throw new FileError({ code: 'notBackup' });
  const text = decodeText(bytes);
  try {
    if (text !== undefined) return JSON.parse(text);
  } catch {
    // The fault is looked for below.
  }
  const fault = findJsonFault(text ?? decodeDamagedText(bytes));
  if (fault.kind === 'cutOff') throw new FileError({ code: 'backupCutOff' });
  if (text === undefined) throw new FileError({ code: 'notText' });
  throw new FileError({ code: 'badJson', line: fault.line, column: fault.column });
}

function sectionsOf(json: unknown): Record<string, unknown> {
  if (!v.is(HEADER, json)) {
    throw new FileError({ code: 'badBackupHeader' });
  }
  if (json.version > VERSION) {
    throw new FileError({ code: 'newerBackup', version: json.version, latest: VERSION });
  }
  const body = v.safeParse(BODY, json);
  if (!body.success) throw new FileError({ code: 'noSections' });
  return body.output.sections;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
