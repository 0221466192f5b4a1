import { CommandError } from '../../build/command-error.ts';
import { git, line, repositoryRoot } from '../git.ts';

export interface Fork {
  /** The repository's folder. */
  readonly root: string;
  readonly base: string;
}

/** Where this branch left `ref`, as in a pull request: what `ref` has gained since is not this branch's change. */
export async function forkFrom(folder: string, ref: string): Promise<Fork> {
  const commit = (...args: string[]) => line(git(folder, args)).catch(() => undefined);
  const [root, fork] = await Promise.all([
    repositoryRoot(folder),
    commit('merge-base', '--end-of-options', ref, 'HEAD'),
  ]);
  const base = fork ?? (await commit('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`));
  if (base) return { root, base };
  throw new CommandError(`git knows no commit "${ref}". Name a branch, such as origin/main, and fetch it first.`);
}
