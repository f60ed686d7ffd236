// Servers that come as npm packages.

/** What to install, and how to start it. */
export interface PackageRequest {
  /** `npm:NAME@SPEC`, or `npm:./path` for a working tree. */
  spec: string;
  /** Absolute: where the user's npm settings are read, and what a path starts from. */
  from: string;
  /** For the package's program. */
  args: string[];
  /** Which program, where it has several. */
  bin?: string;
  installScripts: boolean;
  /** An ISO time: dependencies are resolved as they were then. */
  before?: string;
}

/** What was installed. */
export interface Artifact {
  name: string;
  version: string;
  /** The tarball's digest, as npm writes it. */
  integrity: string;
  /** The installed versions of the libraries that shape a menu: the SDKs and zod. */
  dependencies: Record<string, string[]>;
  /** What to give as `package` to get this artifact again. */
  spec: string;
}

/** `registry` may pass by itself; the others are facts about the package or this machine. */
export type InstallFailure = 'registry' | 'not-found' | 'no-program' | 'no-npm' | 'npm';
