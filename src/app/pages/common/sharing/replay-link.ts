/** A replay as a link. The run is in the fragment, which browsers never send to a server. */
import { appLink } from '@app/shared/address/app-link';
import { hasFragileEnd } from '@engine/replay/codec/received-data';

/** Browsers take far more, but mail and chat programs begin to cut links near this length. */
export const MAX_LINK_LENGTH = 8000;
/** Some chat apps take no longer message. */
export const CHAT_LINK_LENGTH = 2000;

/** The parameter that holds the sender's name. */
export const SENDER = 'from';

/** Chat apps end a link at a bracket or a quote, and read the others as markup. */
export function escaped(text: string): string {
  const percent = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[!'()*_~]/g, percent);
}

/** The link to the app at `href` that plays a code, or null if it would be too long. */
export function linkTo(code: string, href: string, sender = ''): string | null {
  const name = sender && `&${SENDER}=${escaped(sender)}`;
  // `&end` keeps what follows in a message out of the name, and an older code's last `_` in the link.
  const guard = name || hasFragileEnd(code) ? '&end' : '';
  const link = appLink(href, `/watch?run=${code}${name}${guard}`);
  return link.length <= MAX_LINK_LENGTH ? link : null;
}
