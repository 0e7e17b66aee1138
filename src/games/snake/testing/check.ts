export function check(isTrue: boolean, claim: string): void {
  if (!isTrue) throw new Error(`It is false that ${claim}`);
}
