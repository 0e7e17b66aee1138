/** Previews and restores a backup's sections. One that fails does not stop the others. */
import { allChanges } from '@app/shared/storage/all-changes';
import type { Change } from '@app/shared/storage/change';
import type { CheckedSection } from './backup-section';

export interface News {
  readonly key: string;
  /** Null if the section could not be compared with what is here. */
  readonly count: number | null;
}

export interface Restored {
  readonly change: Change;
  readonly unsavedKeys: readonly string[];
}

const FAILED: Change = { isSaved: false, undo: () => true };

/** The sections that have, or may have, something new. */
export async function countNews(sections: readonly CheckedSection[]): Promise<News[]> {
  const news = await Promise.all(
    sections.map(async (section) => ({
      key: section.key,
      count: await section.countNew().catch(() => null),
    })),
  );
  return news.filter(({ count }) => count !== 0);
}

export async function restoreSections(sections: readonly CheckedSection[]): Promise<Restored> {
  const changes: Change[] = [];
  for (const section of sections) changes.push(await section.restore().catch(() => FAILED));
  return {
    change: allChanges(changes),
    unsavedKeys: sections.filter((_, index) => !changes[index]?.isSaved).map(({ key }) => key),
  };
}
