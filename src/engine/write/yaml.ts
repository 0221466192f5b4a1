import {
  boolYaml11Tag,
  COLLECTION_STYLE,
  CORE_SCHEMA,
  jsToAst,
  type Node,
  present,
  realMapTag,
  SCALAR_STYLE,
} from 'js-yaml';
import { scalarsIn } from '../read/scalar-events.ts';

/** Use a `Map` where the order of keys matters and a key may be a number, as with a force called `7`. */
export type YamlRecord = Readonly<Record<string, unknown>> | ReadonlyMap<string, unknown>;

export const LINE_WIDTH = 110;

/** Their items read best one to a line, however short. */
const LISTED_KEYS = new Set(['forces', 'units', 'members']);

/** Dates stay bare, while a trooper called `No` or `007` gets his quotes. */
const schema = CORE_SCHEMA.withTags(boolYaml11Tag, realMapTag);

/** js-yaml pads all brackets or none, and people write `{ a: [b, c] }`. Only the text between scalars is touched. */
function print(contents: Node | null): string {
  const padded = present([{ contents, directives: [] }], { schema, lineWidth: -1, flowBracketPadding: true });
  const scalars = scalarsIn(padded).flatMap(({ valueStart, valueEnd }) =>
    valueStart >= 0 ? [valueStart, valueEnd] : [],
  );
  const parts = [0, ...scalars].map((start, index) => padded.slice(start, scalars[index]));
  return parts.map((part, index) => (index % 2 === 0 ? part.replace(/(?<=\[) | (?=\])/g, '') : part)).join('');
}

function childrenOf(node: Node): { key: string; value: Node }[] {
  if (node.kind === 'sequence') return node.items.map((value) => ({ key: '', value }));
  if (node.kind !== 'mapping') return [];
  return node.items.map(({ key, value }) => ({ key: key.kind === 'scalar' ? key.value : '', value }));
}

const isCollection = (node: Node) => node.kind === 'sequence' || node.kind === 'mapping';

const isNested = (node: Node) => childrenOf(node).some(({ value }) => isCollection(value));

function needsLines(key: string, node: Node): boolean {
  if (node.kind === 'scalar') return node.value.includes('\n');
  return (
    (LISTED_KEYS.has(key) && isNested(node)) || childrenOf(node).some((child) => needsLines(child.key, child.value))
  );
}

/** Puts each collection below `parent` on one line where it fits there. */
function foldShortItems(parent: Node, depth: number): void {
  for (const { key, value } of childrenOf(parent)) {
    // As a block, text that ends in a blank line would need a `...` line, which closes front matter.
    if (value.kind === 'scalar' && /(^|\n)\n$/.test(value.value)) value.style = SCALAR_STYLE.DOUBLE_QUOTED;
    if (value.kind !== 'sequence' && value.kind !== 'mapping') continue;
    const folds = !(depth === 0 && isNested(value)) && !needsLines(key, value);
    const lead = depth * 2 + key.length + 2;
    const fits = () => lead + print({ ...value, style: COLLECTION_STYLE.FLOW }).length <= LINE_WIDTH;
    // A stat line is read across, however long.
    if (folds && (key === 'stats' || fits())) {
      value.style = COLLECTION_STYLE.FLOW;
    } else {
      foldShortItems(value, depth + 1);
    }
  }
}

/** The reader takes curly quotes around bare text for a phone's idea of straight ones, and drops them. */
function protectCurlyQuotes(node: Node): void {
  if (node.kind === 'scalar' && /^[“„«‘]/.test(node.value)) node.style = SCALAR_STYLE.DOUBLE_QUOTED;
  if (node.kind === 'sequence') node.items.forEach(protectCurlyQuotes);
  if (node.kind === 'mapping') node.items.flatMap(({ key, value }) => [key, value]).forEach(protectCurlyQuotes);
}

function nodeOf(value: unknown): Node | null {
  const contents = jsToAst(value, schema, { noRefs: true, skipInvalid: true })[0]?.contents ?? null;
  if (contents) protectCurlyQuotes(contents);
  return contents;
}

/** Any value on one line, as it would be written between brackets. */
export function writeInline(value: unknown): string {
  const list = nodeOf([value]);
  if (list?.kind === 'sequence') list.style = COLLECTION_STYLE.FLOW;
  return print(list).trim().slice(1, -1);
}

/** A record as a person would lay it out. Keys keep their order, and those that are `undefined` are left out. */
export function writeYaml(record: YamlRecord): string {
  const contents = nodeOf(record);
  if (contents) foldShortItems(contents, 0);
  return print(contents);
}

/** A `.md` or `.mdx` entry: the record as front matter, and the story below it. */
export function writeReport(record: YamlRecord, story = ''): string {
  const prose = story.replace(/^\s*\n/, '').trimEnd();
  return `---\n${writeYaml(record)}---\n${prose && `\n${prose}\n`}`;
}
