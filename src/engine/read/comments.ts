import { SCALAR_STYLE } from 'js-yaml';
import { textInComment } from './decode.ts';
import { plainText, plainYaml } from './document.ts';
import { scalarsIn } from './scalar-events.ts';
import { HASH_AFTER_VALUE, HASH_FOR_VALUE, matchAt } from './yaml.ts';

export type Span = readonly [start: number, end: number];

const COMMENT = /(?<=^|\s)#.*/gm;
/** What a story's comment holds, and all that follows what may be one: "[//]: # (note)". A biography is a story. */
const ASIDE =
  /(?<=<!(?:--|[–—])).*?(?=(?:--|[–—])>|$)|(?<=\{\/\*).*?(?=\*\/ ?\}|$)|(?<=\[)[^[\]]*\]:.*|(?<=%%).*(?=%%)|(?<=\{[{%][<%-]?\s*)comment.*/gs;

export const mayHoldComments = (text: string): boolean => /#|<!|\{(?:\/\*|[{%])|\]:|%%/.test(text);

export const spansOf = (pattern: RegExp, text: string): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]);

/** Where readable YAML has its comments, and its biographies. `Trooper #2` and `#aa3300` are values. */
export function commentsIn(text: string): { comments: Span[]; bios: Span[] } {
  const yaml = plainYaml(text);
  const masked = yaml.split('');
  const shield = (start: number, end: number) => {
    for (let at = start; at < end; at++) if (masked[at] === '#') masked[at] = 'x';
  };
  const bios: Span[] = [];
  let isBio = false;
  for (const event of scalarsIn(yaml.trimEnd())) {
    const { valueStart, valueEnd, style } = event;
    shield(valueStart, valueEnd);
    const value = text.slice(valueStart, valueEnd);
    if (isBio && value) bios.push([valueStart, valueEnd]);
    isBio = /^bio$/i.test(value);
    const isWords = style === SCALAR_STYLE.PLAIN && /\p{L}/u.test(value);
    const hash =
      isWords && (matchAt(HASH_AFTER_VALUE, yaml, valueEnd)?.[0] ?? matchAt(HASH_FOR_VALUE, yaml, valueEnd)?.[1]);
    if (!hash) continue;
    const start = yaml.indexOf(hash, valueEnd);
    shield(start, start + textInComment(hash).length);
  }
  return { comments: spansOf(COMMENT, masked.join('')), bios };
}

/** A text with each of some spans, which are in order and apart, changed. */
export function withSpans<Each extends readonly [number, number, ...unknown[]]>(
  text: string,
  spans: readonly Each[],
  change: (part: string, span: Each, index: number) => string,
): string {
  const parts = spans.map(
    (span, index) =>
      text.slice(spans[index - 1]?.[1] ?? 0, span[0]) + change(text.slice(span[0], span[1]), span, index),
  );
  return parts.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}

/**
 * The YAML of a file that has been read, less its comments, and with no line moved. A comment is its
 * writer's own, and a club without a public repository has not published it.
 */
export function withoutComments(typed: string): string {
  if (!mayHoldComments(typed)) return typed;
  const text = plainText(typed);
  const { comments, bios } = commentsIn(text);
  const dotted = withSpans(text, bios, (bio) => bio.replace(ASIDE, (aside) => aside.replace(/\S/g, '.')));
  return withSpans(dotted, comments, () => '');
}
