/** JSON that is the same for equal data, in whatever order its members were set. */

function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, inOrder);
}
