/** A replay as a link. The run is in the fragment, which browsers never send to a server. */
import { hasFragileEnd } from '@engine/replay/codec/received-data';

/** Browsers take far more, but mail and chat programs begin to cut links near this length. */
export const MAX_LINK_LENGTH = 8000;
/** Some chat apps take no longer message. */
export const CHAT_LINK_LENGTH = 2000;

/** The link to the app at `href` that plays a code, or null if it would be too long. */
export function linkTo(code: string, href: string): string | null {
  const { origin, pathname } = new URL(href);
  // An older code may end in a character that Markdown would leave out of the link.
  const guard = hasFragileEnd(code) ? '&end' : '';
  const link = `${origin}${pathname}#/watch?run=${code}${guard}`;
  return link.length <= MAX_LINK_LENGTH ? link : null;
}
