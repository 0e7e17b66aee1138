/** Merging of dictionaries, member by member. */

/** Every member of both. One that both have is joined by `merge`. */
export function mergeMembers<Member>(
  kept: Readonly<Record<string, Member>>,
  added: Readonly<Record<string, Member>>,
  merge: (kept: Member, added: Member) => Member,
): Record<string, Member> {
  const members = new Map(Object.entries(kept));
  for (const [key, member] of Object.entries(added)) {
    const known = members.get(key);
    members.set(key, known === undefined ? member : merge(known, member));
  }
  return Object.fromEntries(members);
}
