// JUnit XML, for CI systems that show test results: a suite for each server.
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { oneLine, truncate, visible } from '../model/text.ts';
import { logSafe } from './log.ts';
import { describeFinding } from './plain.ts';

const LONGEST_TEXT = 10_000;

type Attributes = Record<string, string | number | undefined>;

/** XML has no way to write most controls, a lone surrogate, U+FFFE or U+FFFF, so they are spelled out. */
const escaped = (text: string) =>
  visible(truncate(text, LONGEST_TEXT))
    .replace(/[\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(oneLine(String(value)))}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const lines = (elements: string[]) => `\n${elements.join('\n')}\n`;

function outcomeOf(finding: Finding): string {
  if (finding.accepted) return element('skipped', { message: `Accepted: ${finding.accepted.reason}` });
  const text = describeFinding(finding);
  return element(
    finding.fails ? 'failure' : 'error',
    { type: finding.rule, message: text.split('\n')[0] },
    escaped(text),
  );
}

function caseOf(finding: Finding): string {
  const { id, rule, server, subject, path, location } = finding;
  const name = [rule, subject.name, path, `(${id})`].filter(Boolean).join(' ');
  return element('testcase', { classname: `menulock.${server}`, name, ...location }, outcomeOf(finding));
}

function suiteOf({ findings, command }: Report, server: string) {
  const shown = findings.filter((one) => one.server === server && (one.fails || one.incomplete || one.accepted));
  const failures = shown.filter(({ fails }) => fails).length;
  const errors = shown.filter(({ incomplete }) => incomplete).length;
  const cases = shown.map(caseOf);
  if (!failures && !errors) cases.unshift(element('testcase', { classname: `menulock.${server}`, name: command }));
  const counts = { tests: cases.length, failures, errors, skipped: shown.length - failures - errors };
  return { counts, xml: element('testsuite', { name: server, ...counts }, lines(cases)) };
}

export function renderJunit(report: Report): string {
  const suites = report.servers.map(({ name }) => suiteOf(report, name));
  const total = (key: 'tests' | 'failures' | 'errors') => suites.reduce((sum, { counts }) => sum + counts[key], 0);
  const attributes = { name: 'menulock', tests: total('tests'), failures: total('failures'), errors: total('errors') };
  const root = element('testsuites', attributes, lines(suites.map(({ xml }) => xml)));
  return logSafe(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`);
}
