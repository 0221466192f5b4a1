import { SCALAR_STYLE } from 'js-yaml';
import type { Problem } from '../problem.ts';
import { textInComment } from '../read/decode.ts';
import { holdsProse, parseDocument, plainText, plainYaml, valueUnder, yamlIn } from '../read/document.ts';
import { fold } from '../read/names.ts';
import { scalarsIn } from '../read/scalar-events.ts';
import type { SourceFile } from '../read/source.ts';
import { HASH_AFTER_VALUE, isContainer, type Mapping, matchAt } from '../read/yaml.ts';

/** Offsets are those of the text as the reader sees it, with no byte-order mark or carriage returns. */
interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

const lineBefore = (yaml: string, offset: number) => yaml.slice(yaml.lastIndexOf('\n', offset - 1) + 1, offset);

function scalarAt(yaml: string, offset: number) {
  const scalar = scalarsIn(yaml).find(({ valueStart, valueEnd }) => valueStart <= offset && offset < valueEnd);
  if (!scalar) throw new Error('An upgrade points at no value.');
  return scalar;
}

/** The value keeps its lines, since YAML joins those in quotes as it does those without. */
function quote(yaml: string, offset: number): Splice {
  const { valueStart: start, valueEnd } = scalarAt(yaml, offset);
  const end = valueEnd + textInComment(matchAt(HASH_AFTER_VALUE, yaml, valueEnd)?.[0] ?? '').trimEnd().length;
  return { start, end, text: `"${yaml.slice(start, end).replace(/["\\]/g, '\\$&')}"` };
}

function replace(yaml: string, start: number, text: string): Splice {
  const { valueEnd, style } = scalarAt(yaml, start);
  const comma = style === SCALAR_STYLE.PLAIN ? yaml.indexOf(',', start) : -1;
  return { start, end: comma >= 0 && comma < valueEnd ? comma : valueEnd, text };
}

/** In a biography, a backslash would be YAML's own. */
function escaped(text: string, offset: number, isYaml: boolean): Splice[] {
  const start = text.indexOf('%%', offset);
  if (start < 0) return [];
  return [isYaml ? { start: start + 1, end: start + 2, text: '&percnt;' } : insert(start, '\\')];
}

const keysOf = (file: SourceFile) => parseDocument(file, { factsRequired: false }).keys;

/** A pair that goes before a mapping's first, in that mapping's style. */
function firstPair(yaml: string, { keyOffsets: [key = 0] }: Mapping, pair: string): Splice {
  const start = /["']$/.test(lineBefore(yaml, key)) ? key - 1 : key;
  const inBraces = /\{\s*$/.test(yaml.slice(0, start).replace(/(?<=^|\s)#.*/gm, ''));
  return insert(start, inBraces ? `${pair}, ` : `${pair}\n${lineBefore(yaml, start)}`);
}

function waive(yaml: string, keys: Mapping, pairs: readonly string[]): Splice[] {
  const waivers = valueUnder(keys, 'waive');
  const inBraces = `{ ${pairs.join(', ')} }`;
  if (isContainer(waivers) && waivers.kind === 'mapping' && waivers.keys.length > 0)
    return pairs.map((pair) => firstPair(yaml, waivers, pair));
  const key = keys.keyOffsets[keys.keys.findIndex((typed) => fold(typed) === 'waive')];
  const empty = key === undefined ? null : matchAt(/[^:]*:( *(?:\{ *\}|~|null))?/y, yaml, key);
  if (empty) {
    const end = empty.index + empty[0].length;
    return [{ start: end - (empty[1]?.length ?? 0), end, text: ` ${inBraces}` }];
  }
  const indent = lineBefore(yaml, keys.keyOffsets[0] ?? 0).replace(/["']$/, '');
  if (/^\s*\{/.test(yaml.replace(/^\s*(?:#.*|---.*)$/gm, ''))) return [firstPair(yaml, keys, `waive: ${inBraces}`)];
  const end = yaml.replace(/(?:\n(?:---|\.\.\.)?[ \t]*)*$/, '').length;
  return [insert(end, `${end > 0 ? '\n' : ''}${indent}waive: ${inBraces}`)];
}

function stepBefore(yaml: string, keys: Mapping, offset: number, step: string): Splice {
  const steps = valueUnder(keys, 'steps');
  const start =
    isContainer(steps) && steps.kind === 'list' ? steps.offsets.findLast((item) => item <= offset) : undefined;
  if (start === undefined) return insert(offset, '');
  const lead = lineBefore(yaml, start);
  return insert(start, /^\s*- +$/.test(lead) ? `${step}\n${lead}` : `${step}, `);
}

/** Everything that no splice touches stays as it was typed, line endings included. */
function spliced(typed: string, splices: readonly Splice[]): string {
  const characters = typed.match(/^\ufeff.|\r\n|./gs) ?? [];
  const ending = /\r\n?/.exec(typed)?.[0] ?? '\n';
  for (const { start, end, text } of splices.toSorted((a, b) => b.start - a.start)) {
    const mark = start === 0 && characters[0]?.startsWith('\ufeff') ? '\ufeff' : '';
    if (mark) characters[0] = characters[0]?.slice(1) ?? '';
    characters.splice(start, end - start, mark + text.replaceAll('\n', ending));
  }
  return characters.join('');
}

/** A file with the edit that each of its problems carries. `reason` goes in any waiver or step that is added. */
export function upgraded(file: SourceFile, problems: readonly Problem[], reason: string): SourceFile {
  const keys = keysOf(file);
  if (!keys) return file;
  const yaml = plainYaml(yamlIn(file.path, plainText(file.text)));
  const checks = new Set(problems.flatMap(({ code, upgrade }) => (upgrade?.edit === 'waive' ? code : [])));
  const pairs = [...checks].map((check) => `${check}: ${reason}`);
  const splices = problems.flatMap(({ upgrade, line, column }) => {
    const offset = keys.lines.offset(line, column);
    if (upgrade?.edit === 'escape') return escaped(plainText(file.text), offset, !holdsProse(file.path));
    if (upgrade?.edit === 'quote') return quote(yaml, offset);
    if (upgrade?.edit === 'replace') return replace(yaml, offset, upgrade.text);
    if (upgrade?.edit !== 'retire') return [];
    return stepBefore(yaml, keys, offset, `{ retire: ${upgrade.unit}, reason: ${reason} }`);
  });
  const distinct = [...new Map(splices.map((splice) => [splice.start, splice])).values()];
  return {
    path: file.path,
    text: spliced(file.text, [...(pairs.length > 0 ? waive(yaml, keys, pairs) : []), ...distinct]),
  };
}

/**
 * Edits files until no problem carries an upgrade. One error can hold back another, so it may take several passes.
 * Gives the files and the problems that were dealt with.
 */
export function upgradeAll(
  given: readonly SourceFile[],
  problemsIn: (files: readonly SourceFile[]) => readonly Problem[],
  reason: string,
): { files: readonly SourceFile[]; settled: Problem[] } {
  const key = ({ file, code, message }: Problem) => `${file} ${code} ${message}`;
  const settled: Problem[] = [];
  let files = given;
  let problems = problemsIn(files);
  const tried = new Set<string>();
  for (;;) {
    const due = problems.filter((problem) => problem.upgrade && !tried.has(`${problem.line} ${key(problem)}`));
    if (due.length === 0) return { files, settled };
    for (const problem of due) tried.add(`${problem.line} ${key(problem)}`);
    const byFile = Map.groupBy(due, ({ file }) => file);
    const edited = files.map((file) => {
      const own = byFile.get(file.path);
      const edit = own && upgraded(file, own, reason);
      // A layout that the edit did not foresee is left for a person, and its error stands.
      if (!own || !edit || edit.text === file.text || !keysOf(edit)) return file;
      settled.push(...own);
      return edit;
    });
    files = edited;
    problems = problemsIn(files);
  }
}
