// Whether a variable, header or flag is named as a credential is.
const SECRET_NAME =
  /key|token|secret|passw|passphrase|credential|auth(?!or$)|cookie|signature|(^|[_-])(pat|pwd?|pass|creds?|dsn|sig|jwt|session)($|[_-])/i;
const SETTING_NAME =
  /[_-](mode|type|method|scheme|name|header|prefix|file|path|dir|host|domain|region|scopes?)$|(sort|primary|partition|cache|project)[_-]?key$/i;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name) && !SETTING_NAME.test(name);
