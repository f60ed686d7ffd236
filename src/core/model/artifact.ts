// Types for servers that are installed from npm packages.

/** What to install, and how to start it. */
export interface PackageRequest {
  /** `npm:NAME@SPEC`, or `npm:./path` for a working tree. */
  spec: string;
  /** The absolute directory that npm settings are read from and that a relative path is resolved against. */
  from: string;
  /** Arguments for the package's executable. */
  args: string[];
  /** The executable to run, if the package has several. */
  bin?: string;
  installScripts: boolean;
  /** An ISO timestamp. Dependencies are resolved as of that time. */
  before?: string;
}

/** What was installed. */
export interface Artifact {
  name: string;
  version: string;
  /** The tarball's digest, as npm writes it. */
  integrity: string;
  /** The installed versions of the libraries that affect a menu: the SDKs and zod. */
  dependencies: Record<string, string[]>;
  /** The `package` value that installs this artifact again. */
  spec: string;
}

/** A `registry` failure may be temporary. The others are caused by the package or by this machine. */
export type InstallFailure = 'registry' | 'not-found' | 'no-program' | 'no-npm' | 'npm';
