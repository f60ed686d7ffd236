/** In single quotes a shell expands nothing. */
export const shellWord = (word: string): string =>
  /^(?!#)[\w@#%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
