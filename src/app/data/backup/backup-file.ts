/** The backup file: versioned JSON with one member for each section. */
import { decodeDamagedText, decodeText } from '@app/shared/files/decode-text';
import * as v from 'valibot';
import { FileError } from '../files/file-problem';
import { findJsonFault } from '../files/json-fault';
import type { BackupSection, CheckedSection, SectionContent } from './backup-section';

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

/** What a backup says about itself. It is only shown, so a wrong value refuses nothing. */
const ABOUT = v.object({
  created: v.fallback(v.nullable(v.pipe(v.string(), v.toDate(), v.transform(Number))), null),
  incomplete: v.fallback(v.array(v.string()), []),
});

export interface WrittenBackup {
  /** All ASCII, so that no editor's choice of encoding can spoil a name. */
  readonly text: string;
  /** Sections that could not be read in full. */
  readonly incompleteKeys: readonly string[];
}

/** A backup that has passed every check, and has changed nothing yet. */
export interface CheckedBackup {
  /** When it was made, in milliseconds since 1970, if it says so. */
  readonly created: number | null;
  readonly sections: readonly CheckedSection[];
  /** Sections that could not be read in full when it was made. */
  readonly incompleteKeys: readonly string[];
  /** Sections in the file that this release does not know. */
  readonly unknownKeys: readonly string[];
}

const UNREAD: SectionContent<undefined> = { data: undefined, isComplete: false };

/** Writes whatever can be read, and names in the file the sections that could not. */
export async function writeBackup(
  sections: readonly BackupSection[],
  now: Date,
): Promise<WrittenBackup> {
  const parts = await Promise.all(
    sections.map(async (section) => ({
      key: section.key,
      ...(await section.read().catch(() => UNREAD)),
    })),
  );
  const incompleteKeys = parts.filter(({ isComplete }) => !isComplete).map(({ key }) => key);
  const backup = {
    format: FORMAT,
    version: VERSION,
    created: now.toISOString(),
    ...(incompleteKeys.length > 0 && { incomplete: incompleteKeys }),
    sections: Object.fromEntries(parts.map(({ key, data }) => [key, data])),
  };
  return { text: `${JSON.stringify(backup).replace(/[^ -~]/g, escapeUnit)}\n`, incompleteKeys };
}

/** Checks the whole file. Throws a `FileError` that names the first thing wrong with it. */
export function checkBackup(bytes: Uint8Array, sections: readonly BackupSection[]): CheckedBackup {
  const json = parseJson(bytes);
  const data = sectionsOf(json);
  const { created, incomplete } = v.parse(ABOUT, json);
  return {
    created,
    sections: sections
      .filter(({ key }) => key in data)
      .map((section) => section.check(data[section.key])),
    incompleteKeys: incomplete,
    unknownKeys: Object.keys(data).filter((key) => !sections.some((known) => known.key === key)),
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
