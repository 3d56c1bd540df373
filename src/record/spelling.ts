/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into the other. */
function slipsBetween(word: string, name: string): number {
  const rows = [Array.from({ length: name.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= word.length; row++) {
    const above = rows[row - 1];
    const slips = [row];
    for (let column = 1; column <= name.length; column++) {
      const changed = above[column - 1] + (word[row - 1] === name[column - 1] ? 0 : 1);
      const crossed = row > 1 && word[row - 1] === name[column - 2] && word[row - 2] === name[column - 1];
      const swapped = crossed ? rows[row - 2][column - 2] + 1 : Infinity;
      slips.push(Math.min(changed, swapped, above[column] + 1, slips[column - 1] + 1));
    }
    rows.push(slips);
  }
  return rows[word.length][name.length];
}

/** The name most like the word, if one is within that many slips of it. */
export function nearest(word: string, names: readonly string[], mostSlips: number): string | undefined {
  return names
    .filter((name) => Math.abs(name.length - word.length) <= mostSlips)
    .map((name) => ({ name, slips: slipsBetween(word, name) }))
    .filter(({ slips }) => slips <= mostSlips)
    .sort((a, b) => a.slips - b.slips)[0]?.name;
}
