/** The pages that led here. The browser's history would not tell whether Back leaves the app. */

export type Trail = readonly string[];

function pathOf(url: string): string | undefined {
  return url.split('?')[0];
}

/** A return to an earlier page drops what came after it. */
export function withVisit(trail: Trail, url: string): Trail {
  const earlier = trail.findIndex((visited) => pathOf(visited) === pathOf(url));
  return [...(earlier < 0 ? trail : trail.slice(0, earlier)), url];
}
