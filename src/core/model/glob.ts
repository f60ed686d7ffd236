import picomatch from 'picomatch';

/** Tool names are not paths, so `*` also matches a slash and a leading dot. */
export const matchesGlob = (name: string, glob: string): boolean =>
  picomatch.isMatch(name, glob, { bash: true, dot: true, nonegate: true });
