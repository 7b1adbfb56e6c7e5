/** An emoji or a Chinese character is as wide as two letters, and a joiner has no width. */
export function widthOf(text: string): number {
  const letters = [...text.replace(/\u200d|\ufe0f/g, "")];
  return letters.length + letters.filter((letter) => letter >= "\u2190").length;
}

/** How many letters a line needs, for a text to fit a piece without a broken word. */
export function lettersAcross(text: string): number {
  return Math.max(1, ...text.split(/\s/).map(widthOf), Math.sqrt(2 * widthOf(text)));
}
