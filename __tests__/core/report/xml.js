/** Checks that the XML is well-formed, and returns the names of its elements. */
export function listElements(xml) {
  expect(xml).toMatch(/^[\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
  const [open, names] = [[], []];
  const token = /<(\/?)(\w+)(?: \w+="(?:[^<&"]|&#\d+;)*")*(\/?)>|[^<>&]+|&#\d+;/gy;
  const rest = xml.replace('<?xml version="1.0" encoding="UTF-8"?>', '').replace(token, (_, closes, name, empty) => {
    if (closes) expect(open.pop()).toBe(name);
    else if (name) names.push(name);
    if (name && !closes && !empty) open.push(name);
    return '';
  });
  expect([rest, open]).toEqual(['', []]);
  return names;
}
