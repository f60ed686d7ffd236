// Builds readable paths into a value: `ship_to.zip`, `fields[].target`, `actions[type=click].selector`.

export const propertyPath = (path: string, name: string): string => (path ? `${path}.${name}` : name || '""');

export const itemPath = (path: string, index: number | string = ''): string => `${path}[${index}]`;

export const optionPath = (path: string, label: string | undefined): string =>
  label === undefined ? path : itemPath(path.replace(/\[\]$/, ''), label);
