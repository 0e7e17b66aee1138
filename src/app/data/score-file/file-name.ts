/** Names an exported file after its board, and finds the board again in such a name. */

export function exportName(boardId: string): string {
  return `snake-${boardId}.bin`;
}

/** The board that a name suggests, also after a browser or a person made it "… (1).bin". */
export function boardInName<ScoreBoard extends { readonly id: string }>(
  fileName: string,
  boards: readonly ScoreBoard[],
): ScoreBoard | undefined {
  const name = words(fileName);
  return boards
    .filter(({ id }) => name.includes(words(`snake-${id}`)))
    .sort((a, b) => b.id.length - a.id.length)[0];
}

function words(text: string): string {
  return ` ${text} `.toLowerCase().replace(/[^a-z0-9]+/g, ' ');
}
