/**
 * A link to a route, such as `/daily?date=2027-01-01`, of the app that is open at `href`. It leaves
 * out the query before the hash, so that a sender's `?lang=` is not forced on whoever opens it.
 */
export function appLink(href: string, route: string): string {
  const { origin, pathname } = new URL(href);
  return `${origin}${pathname}#${route}`;
}
