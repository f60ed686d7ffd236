const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Style = keyof typeof STYLES;
export type Paint = (style: Style, text: string) => string;

export const createPainter =
  (useColor: boolean): Paint =>
  (style, text) =>
    useColor ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
