// Renders JUnit XML with one suite per server, for CI systems that show test results.
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { escapeInvisible, toOneLine, truncate } from '../model/text.ts';
import { escapeForLog } from './escape-log.ts';
import { describeFinding } from './plain-text.ts';

const MAX_TEXT_LENGTH = 10_000;

type Attributes = Record<string, string | number | undefined>;

/** XML cannot represent most control characters, lone surrogates, U+FFFE or U+FFFF, so they become `\u` escapes. */
const escapeXml = (text: string) =>
  escapeInvisible(truncate(text, MAX_TEXT_LENGTH))
    .replace(/[\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function renderElement(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(toOneLine(String(value)))}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const joinLines = (elements: string[]) => `\n${elements.join('\n')}\n`;

function renderResult(finding: Finding): string {
  if (finding.accepted) return renderElement('skipped', { message: `Accepted: ${finding.accepted.reason}` });
  const text = describeFinding(finding);
  return renderElement(
    finding.fails ? 'failure' : 'error',
    { type: finding.rule, message: text.split('\n')[0] },
    escapeXml(text),
  );
}

function renderTestCase(finding: Finding): string {
  const { id, rule, server, subject, path, location } = finding;
  const name = [rule, subject.name, path, `(${id})`].filter(Boolean).join(' ');
  return renderElement('testcase', { classname: `menulock.${server}`, name, ...location }, renderResult(finding));
}

function renderSuite({ findings, command }: Report, server: string) {
  const shown = findings.filter(
    (finding) => finding.server === server && (finding.fails || finding.incomplete || finding.accepted),
  );
  const failures = shown.filter(({ fails }) => fails).length;
  const errors = shown.filter(({ incomplete }) => incomplete).length;
  const cases = shown.map(renderTestCase);
  if (!failures && !errors)
    cases.unshift(renderElement('testcase', { classname: `menulock.${server}`, name: command }));
  const counts = { tests: cases.length, failures, errors, skipped: shown.length - failures - errors };
  return { counts, xml: renderElement('testsuite', { name: server, ...counts }, joinLines(cases)) };
}

export function renderJunit(report: Report): string {
  const suites = report.servers.map(({ name }) => renderSuite(report, name));
  const total = (key: 'tests' | 'failures' | 'errors') => suites.reduce((sum, { counts }) => sum + counts[key], 0);
  const attributes = { name: 'menulock', tests: total('tests'), failures: total('failures'), errors: total('errors') };
  const root = renderElement('testsuites', attributes, joinLines(suites.map(({ xml }) => xml)));
  return escapeForLog(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`);
}
