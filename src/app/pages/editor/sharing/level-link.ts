/** A level as a link. The level is in the fragment, which is never sent to a server. */
import { appLink } from '@app/shared/address/app-link';
import { fatalFlawsOf } from '@games/snake/level/flaws';
import { encodeLevel } from '@games/snake/level/formats/level-code';
import type { Level } from '@games/snake/level/model/level';

/** A link to the app at `href`. A level that cannot be played yet opens in the editor. */
export function linkToLevel(level: Level, href: string): string {
  const page = fatalFlawsOf(level).length > 0 ? 'editor' : 'play/level';
  return appLink(href, `/${page}?map=${encodeLevel(level)}`);
}
