import { CommandError } from '../../build/command-error.ts';
import { git, line, repositoryRoot } from '../git.ts';

export interface Fork {
  /** The repository's folder. */
  readonly root: string;
  readonly base: string;
}

/** Where this branch left `ref`, as in a pull request: what `ref` has gained since is not this branch's change. */
export async function forkFrom(folder: string, ref: string): Promise<Fork> {
  const [root, fork, tip] = await Promise.all([
    repositoryRoot(folder),
    line(git(folder, ['merge-base', '--end-of-options', ref, 'HEAD'])).catch(() => undefined),
    line(git(folder, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`])).catch(() => undefined),
  ]);
  if (!tip)
    throw new CommandError(`git knows no commit "${ref}". Name a branch, such as origin/main, and fetch it first.`);
  return { root, base: fork ?? tip };
}
