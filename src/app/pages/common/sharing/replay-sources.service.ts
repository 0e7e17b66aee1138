/** Finds the replay that an address means: in the address itself, in the library or in a file. */
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { RunLibraryService } from '@app/data/runs/run-library.service';
import { OpeningError } from '@app/game/replay-problems';
import type { Query } from '@app/shared/address/param';
import { linkTo } from './replay-link';

@Injectable({ providedIn: 'root' })
export class ReplaySourcesService {
  private readonly location = inject(DOCUMENT).location;
  private readonly library = inject(RunLibraryService);
  private readonly files: string[] = [];

  /** The query that shows a file's code. A short code goes into the address, and survives a reload. */
  queryFor(code: string): Query {
    if (linkTo(code, this.location.href)) return { run: code };
    return { file: String(this.files.push(code)) };
  }

  /** Rejects with an `OpeningError` if there is no such replay. */
  async codeAt({ run, id, file }: Query): Promise<string> {
    // A parameter that a site has added to a link must not take the place of its run.
    if (run !== undefined) return run;
    if (id !== undefined) {
      const { data: kept, problem } = await this.library.portable(id);
      if (kept) return kept.code;
      throw new OpeningError({ code: problem === 'failed' ? 'runsUnreadable' : 'notKept' });
    }
    if (file !== undefined) {
      const code = this.files[Number(file) - 1];
      if (code) return code;
      throw new OpeningError({ code: 'fileClosed' });
    }
    return '';
  }
}
