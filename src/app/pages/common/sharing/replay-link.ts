/** A replay as a link. The run is in the fragment, which browsers never send to a server. */

/** Browsers take far more, but mail and chat programs begin to cut links near this length. */
export const MAX_LINK_LENGTH = 8000;

/** The link to the app at `href` that plays a code, or null if it would be too long. */
export function linkTo(code: string, href: string): string | null {
  const { origin, pathname } = new URL(href);
  const link = `${origin}${pathname}#/watch?run=${code}`;
  return link.length <= MAX_LINK_LENGTH ? link : null;
}
