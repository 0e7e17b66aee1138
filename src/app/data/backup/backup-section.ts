/** One part of a backup, such as the scores or the settings. */
import type { Change } from '@app/shared/storage/change';
import type { Revert } from '@app/shared/storage/revert';
import type { StoredJson } from '@app/shared/storage/stored-json';
import { undoable } from '@app/shared/storage/undoable';
import * as v from 'valibot';
import { FileError } from '../files/file-problem';

export interface SectionContent<Data> {
  readonly data: Data;
  /** False if some of what is kept could not be read, and so may be missing from `data`. */
  readonly isComplete: boolean;
}

export interface SectionOptions<Written, Data> {
  /** The section's name in the file. It must never change. */
  readonly key: string;
  /** Accepts what `read` gives after a trip through JSON, in this release and every earlier one. */
  readonly schema: v.GenericSchema<Written, Data>;
  read(): SectionContent<NoInfer<Written>> | Promise<SectionContent<NoInfer<Written>>>;
  /** How many things `restore` would add or change. */
  countNew(data: Data): number | Promise<number>;
  /** Merges the data into what is here. Doing so twice must be the same as doing it once. */
  restore(data: Data): Change | Promise<Change>;
}

/** A section of a file that has passed its check. */
export interface CheckedSection {
  readonly key: string;
  countNew(): Promise<number>;
  restore(): Promise<Change>;
}

export interface BackupSection {
  readonly key: string;
  read(): Promise<SectionContent<unknown>>;
  /** Checks the section's data, changing nothing. Throws a `FileError` if it is wrong. */
  check(data: unknown): CheckedSection;
}

export function backupSection<Written, Data>(
  options: SectionOptions<Written, Data>,
): BackupSection {
  const { key, schema } = options;
  return {
    key,
    read: async () => options.read(),
    check: (data) => {
      const result = v.safeParse(schema, data, { abortEarly: true });
      if (!result.success) {
        const path = [key, v.getDotPath(result.issues[0])].filter(Boolean).join('.');
        throw new FileError({ code: 'badValue', path });
      }
      return {
        key,
        countNew: async () => options.countNew(result.output),
        restore: async () => options.restore(result.output),
      };
    },
  };
}

/** How a backup's copy of a stored value joins the one that is here. */
export interface Merging<Value> {
  readonly merge: (current: Value, backup: Value) => Value;
  readonly revert: Revert<Value>;
  /** How many things a merge added or changed. */
  readonly count: (before: Value, after: Value) => number;
}

/** A section for a stored value. */
export function storedSection<Value>(
  key: string,
  stored: StoredJson<Value>,
  { merge, revert, count }: Merging<NoInfer<Value>>,
): BackupSection {
  return backupSection({
    key,
    schema: stored.schema,
    read: () => ({ data: stored.value(), isComplete: true }),
    countNew: (backup) => count(stored.value(), merge(stored.value(), backup)),
    restore: (backup) => undoable(stored, (current) => merge(current, backup), revert),
  });
}
