import picomatch from 'picomatch';

/** A tool's name is no path: `*` also matches a slash and a leading dot. */
export const matchesGlob = (name: string, glob: string): boolean =>
  picomatch.isMatch(name, glob, { bash: true, dot: true, nonegate: true });
