import { isUtf8 } from 'node:buffer';
import { type Fault, type Problem, problemAt } from '../../engine/problem.ts';
import { plainText } from '../../engine/read/document.ts';
import { ENTRY_ENDING } from '../../engine/read/endings.ts';
import { LineIndex, type SourceFile, startOf } from '../../engine/read/source.ts';

export const MOST_TEXT_BYTES = 2_000_000;

/** A file on disk or in a commit, not yet read. `path` has `/` between its parts. */
export type StoredFile = Pick<SourceFile, 'path' | 'language'> &
  (
    | { size(): number; read(): Buffer }
    /** Why it must not be read. */
    | { readonly fault: Fault }
  );

export const isAtTop = ({ path }: { readonly path: string }): boolean => !path.includes('/');

const isText = (path: string) => ENTRY_ENDING.test(path) || /\.css$/i.test(path);

const TOO_LARGE = {
  code: 'too-large',
  wording: `This file is too large: a text file is at most ${MOST_TEXT_BYTES / 1e6} MB.`,
};

const NOT_UTF8 = {
  code: 'encoding',
  wording: 'This file is not saved as UTF-8, so its letters would be misread. Use "Save as" and choose UTF-8.',
};

/** A file's text. One that cannot be read comes with the reason, and with as much of its text as is known. */
export function readStored(stored: StoredFile): { file: SourceFile; problem?: Problem } {
  const { path, language } = stored;
  const unread = { path, text: '' };
  if ('fault' in stored) return { file: unread, problem: problemAt('error', startOf(path), stored.fault) };
  if (!isText(path)) return { file: unread };
  if (stored.size() > MOST_TEXT_BYTES) return { file: unread, problem: problemAt('error', startOf(path), TOO_LARGE) };

  const bytes = stored.read();
  const file = { path, text: bytes.toString(), ...(language && { language }) };
  if (isUtf8(bytes)) return { file };
  const text = plainText(file.text);
  return { file, problem: problemAt('error', new LineIndex(path, text).place(text.indexOf('\ufffd')), NOT_UTF8) };
}

/** The files of one folder, as text. */
export interface Folder {
  readonly files: readonly SourceFile[];
  /** At most one for each file that could not be read. */
  readonly problems: readonly Problem[];
}

/** `known` has, by path, those that were read before and have not changed since. */
export function readFolder(stored: readonly StoredFile[], known?: ReadonlyMap<string, SourceFile>): Folder {
  const read = stored.map((one) => {
    const file = 'fault' in one ? undefined : known?.get(one.path);
    return file ? { file, problem: undefined } : readStored(one);
  });
  return { files: read.map(({ file }) => file), problems: read.flatMap(({ problem }) => problem ?? []) };
}

/** A folder's own problems and `found`, less whatever was found in a file that could not be read. */
export function problemsOf({ problems }: Folder, found: readonly Problem[]): Problem[] {
  const unreadable = new Set(problems.map(({ file }) => file));
  return [...problems, ...found.filter(({ file }) => !unreadable.has(file))];
}

/** What a story may refer to. A refused link is not among them, so nothing opens it as a photo. */
export function readablePaths({ files, problems }: Folder): string[] {
  const unreadable = new Set(problems.map(({ file }) => file));
  return files.map(({ path }) => path).filter((path) => !unreadable.has(path));
}
