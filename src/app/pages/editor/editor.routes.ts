/** The editor's addresses. `level` names one of the player's own, so each tab reloads to its level. */
import { inject } from '@angular/core';
import { RedirectCommand, Router, type CanActivateFn, type Routes } from '@angular/router';
import { LEVEL_ID } from '@app/data/levels/saved-level';
import { SavedLevelsService } from '@app/data/levels/saved-levels.service';
import { levelProblemSentence } from '@app/screens/snake/level/reading-words';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { newId } from '@app/shared/storage/new-id';
import { decodeLevel } from '@games/snake/level/formats/level-code';
import { DraftService } from './draft/draft.service';
import { EditorPage } from './editor-page';
import { LevelsPage } from './levels-page';
import { TestPage } from './test-page';

/** The id of a copy of the level in a link. A wrong link is reported, and has none. */
function copyOf(code: string): string | undefined {
  const { level, problem } = decodeLevel(code);
  if (level) return inject(SavedLevelsService).adopt(level);
  inject(FeedbackService).problem(
    [$localize`That level cannot be opened.`, levelProblemSentence(problem)].join(' '),
  );
  return undefined;
}

function toEditor(level: string): RedirectCommand {
  return new RedirectCommand(inject(Router).createUrlTree(['/editor'], { queryParams: { level } }));
}

/** With no level named, it leads to a copy of the one in `map`, or else to the latest or a new one. */
const opensLevel: CanActivateFn = ({ queryParamMap: query }) => {
  const [id, code] = [query.get('level') ?? '', query.get('map')];
  if (code === null && LEVEL_ID.test(id)) {
    inject(DraftService).open(id);
    return true;
  }
  const copy = code === null ? undefined : copyOf(code);
  return toEditor(copy ?? inject(SavedLevelsService).all()[0]?.id ?? newId());
};

const isPlayable: CanActivateFn = () => {
  const draft = inject(DraftService);
  return draft.fatalFlaws().length === 0 || toEditor(draft.id());
};

export const routes: Routes = [
  {
    path: '',
    title: $localize`Level editor`,
    component: EditorPage,
    canActivate: [opensLevel],
    runGuardsAndResolvers: 'paramsOrQueryParamsChange',
  },
  {
    path: 'test',
    title: $localize`Test run`,
    component: TestPage,
    canActivate: [opensLevel, isPlayable],
    runGuardsAndResolvers: 'paramsOrQueryParamsChange',
  },
  { path: 'levels', title: $localize`My levels`, component: LevelsPage },
];
