// The variables that a server inherits: only what programs need in order to run. Any other variable in a CI job may be
// a credential.
const INHERITED = [
  // The system, the user and the locale.
  'PATH HOME USER LOGNAME SHELL TMPDIR TMP TEMP TZ LANG LANGUAGE LC_[A-Z]+ XDG_[A-Z]+_(HOME|DIRS?)',
  // Windows.
  'PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR USERPROFILE USERNAME HOMEDRIVE HOMEPATH (LOCAL)?APPDATA',
  'PROGRAMDATA PROGRAMFILES(\\(X86\\))? PROGRAMW6432 PROCESSOR_ARCHITECTURE NUMBER_OF_PROCESSORS',
  // Proxies and certificates.
  '(HTTPS?|ALL|NO)_PROXY NODE_USE_ENV_PROXY SSL_CERT_(FILE|DIR) NODE_EXTRA_CA_CERTS (REQUESTS|CURL)_CA_BUNDLE',
  // Toolchains.
  '(DY)?LD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH PKG_CONFIG_PATH SDKROOT DEVELOPER_DIR',
  'NODE_PATH NVM_DIR (VOLTA|PNPM|COREPACK)_HOME BUN_INSTALL DENO_DIR NPM_CONFIG_(CACHE|PREFIX|REGISTRY)',
  'VIRTUAL_ENV CONDA_PREFIX PYTHON(PATH|HOME|UTF8|IOENCODING) PYENV_(ROOT|VERSION) PIP_INDEX_URL',
  'UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|TOOL_DIR|PROJECT_ENVIRONMENT|DEFAULT_INDEX|INDEX_URL)',
  '(JAVA|MAVEN|GRADLE_USER|CARGO|RUSTUP|GEM)_HOME RUSTUP_TOOLCHAIN CARGO_TARGET_DIR GEM_PATH BUNDLE_(PATH|GEMFILE)',
  'GO(ROOT|PATH|CACHE|MODCACHE|FLAGS|PROXY|TOOLCHAIN) DOTNET_ROOT (ASDF|MISE)_DATA_DIR',
  'DOCKER_(HOST|CONTEXT) PLAYWRIGHT_BROWSERS_PATH',
  // A GitHub runner uses this to find and kill the processes that a job leaves behind.
  'RUNNER_TRACKING_ID',
];

export function getInheritedEnvironment(): Record<string, string> {
  const allowed = new RegExp(`^(${INHERITED.join(' ').replaceAll(' ', '|')})$`, 'i');
  const names = Object.keys(process.env).filter((name) => allowed.test(name));
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? '']));
}
