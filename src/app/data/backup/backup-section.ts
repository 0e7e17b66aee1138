/** One part of a backup, such as the scores or the settings. */
import type { StoredJson } from '@app/shared/storage/stored-json';
import * as v from 'valibot';
import { FileError } from '../files/file-problem';

export interface SectionOptions<Data> {
  /** The section's name in the file. It must never change. */
  readonly key: string;
  /** Accepts what `read` gives after a trip through JSON, in this release and every earlier one. */
  readonly schema: v.GenericSchema<unknown, Data>;
  read(): NoInfer<Data> | Promise<NoInfer<Data>>;
  /** Merges the data into what is here. Doing so twice must be the same as doing it once. */
  restore(data: Data): void | Promise<void>;
}

export interface BackupSection {
  readonly key: string;
  read(): unknown;
  /** Checks the section's data, changing nothing, and returns the step that restores it. */
  check(data: unknown): () => void | Promise<void>;
}

export function backupSection<Data>(options: SectionOptions<Data>): BackupSection {
  const { key, schema } = options;
  return {
    key,
    read: () => options.read(),
    check: (data) => {
      const result = v.safeParse(schema, data, { abortEarly: true });
      if (result.success) return () => options.restore(result.output);
      const path = [key, v.getDotPath(result.issues[0])].filter(Boolean).join('.');
      throw new FileError({ code: 'badValue', path });
    },
  };
}

/** A section for a stored value. Without `merge`, the backup's value takes its place. */
export function storedSection<Value>(
  key: string,
  stored: StoredJson<Value>,
  merge: (current: Value, backup: Value) => Value = (_current, backup) => backup,
): BackupSection {
  return backupSection({
    key,
    schema: stored.schema,
    read: () => stored.value(),
    restore: (backup) => void stored.update((current) => merge(current, backup)),
  });
}
