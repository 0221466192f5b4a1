import { MOST_TEXT_BYTES, type StoredFile } from '../../build/load/stored.ts';
import { itemAt } from '../../engine/collections.ts';
import { byCodePoint } from '../../engine/sorting.ts';
import { fields, git, line } from '../git.ts';
import type { ChangedFile, Status } from './types.ts';

export interface GitChange extends ChangedFile {
  /** The id of its content in the base. */
  readonly blob?: string;
}

/** How the working tree differs from `base`, counting files that git has not yet been told of. */
export async function changesSince(root: string, base: string): Promise<GitChange[]> {
  const [tracked, untracked] = await Promise.all([
    fields(git(root, ['diff', '--raw', '--no-abbrev', '--no-renames', '--no-relative', '-z', base, '--'])),
    fields(git(root, ['ls-files', '--others', '--exclude-standard', '-z'])),
  ]);
  const changes = new Map<string, GitChange>();
  for (let at = 0; at < tracked.length; at += 2) {
    const [, , blob, , letter] = tracked[at]?.split(' ') ?? [];
    const path = itemAt(tracked, at + 1);
    const status: Status = letter === 'A' ? 'added' : letter === 'D' ? 'removed' : 'edited';
    changes.set(path, { path, status, blob: status === 'added' ? undefined : blob });
  }
  for (const path of untracked) {
    const blob = changes.get(path)?.blob;
    changes.set(path, { path, status: blob ? 'edited' : 'added', blob });
  }
  return [...changes.values()].sort((a, b) => byCodePoint(a.path, b.path));
}

/** The changed files as they were in the base, read in one batch. One too large to be text is only measured. */
export async function filesBefore(root: string, changes: readonly GitChange[]): Promise<StoredFile[]> {
  const old = changes.filter(({ blob }) => blob);
  if (old.length === 0) return [];
  const request = (files: readonly GitChange[]) => ({ input: files.map(({ blob }) => `${blob}\n`).join('') });
  const listed = await line(git(root, ['cat-file', '--batch-check=%(objectsize)'], request(old)));
  const sizes = listed.split('\n').map((size) => (/^\d+$/.test(size) ? Number(size) : Number.POSITIVE_INFINITY));
  const isSmall = (_: unknown, index: number) => (sizes[index] ?? 0) <= MOST_TEXT_BYTES;
  const batch = await git(root, ['cat-file', '--batch=-'], request(old.filter(isSmall)));
  let end = 0;
  return old.map(({ path }, index) => {
    const size = sizes[index] ?? 0;
    const start = end + '-\n'.length;
    if (isSmall(path, index)) end = start + size + '\n'.length;
    return { path, size: () => size, read: () => batch.subarray(start, start + size) };
  });
}
