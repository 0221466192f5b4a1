import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { settingsFileIn } from '../../build/load/club-files.ts';
import { type Layout, pathFrom } from '../../build/load/layout.ts';
import { readSettings } from '../../build/load/settings.ts';
import { itemAt } from '../../engine/collections.ts';
import { isIgnored } from '../../engine/read/ignored.ts';
import { withoutKeys } from '../../engine/submission/keys.ts';
import { authorOfPull } from '../diff/author.ts';
import { roleOf } from '../diff/comparison.ts';
import { forkFrom } from '../diff/fork.ts';
import { diffClub } from '../diff/index.ts';
import type { Diff } from '../diff/types.ts';
import { fields, GitError, git, gitWithOrigin, line, messageOf, repositoryRoot } from '../git.ts';
import type { Pull } from './api.ts';
import type { Wait } from './waits.ts';

/** Far more than a night's results, and few enough to name on one command line. */
export const MOST_FILES = 100;

/** Git's modes for no file and an ordinary one. A link or a submodule is not data. */
const DATA_MODES = /^:(?:000000|100644|100755) (?:000000|100644|100755) /;

const LATEST = 'refs/chronicle/base';

/** What a pull request would do to the default branch as it stands. */
export interface Tried {
  readonly diff: Diff;
  /** Files that may give away where a photo was taken, or someone's invitation link. */
  readonly revealing: readonly string[];
}

/** A scratch copy of the default branch, over which one pull request at a time is laid. Nothing in it is ever run. */
export class Trial {
  readonly #root: string;
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), 'chronicle-merge-')));
  readonly #layout: Layout;
  readonly #branch: string;

  private constructor(root: string, layout: Layout, branch: string) {
    const copyOf = (path: string) => join(this.#folder, relative(root, realpathSync(path)));
    this.#root = root;
    this.#layout = { ...layout, root: copyOf(layout.root), content: copyOf(layout.content) };
    this.#branch = branch;
  }

  static async open(layout: Layout, branch: string): Promise<Trial> {
    const root = await repositoryRoot(layout.content);
    const trial = new Trial(root, layout, branch);
    await git(root, ['clone', '--shared', '--no-checkout', root, trial.#folder]);
    return trial;
  }

  close(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** The default branch's last commit, as GitHub has it now. */
  async latest(): Promise<string> {
    await gitWithOrigin(this.#root, ['fetch', '--no-tags', 'origin', `+refs/heads/${this.#branch}:${LATEST}`]);
    return line(git(this.#root, ['rev-parse', LATEST]));
  }

  /** What is known of the default branch at a commit. */
  async read(base: string) {
    await git(this.#folder, ['reset', '--hard', base]);
    const { settings } = readSettings(settingsFileIn(this.#layout.root), '');
    const publishes = existsSync(join(this.#folder, '.github/workflows/chronicle-publish.yml'));
    return { base, autoMerge: settings.autoMerge === true, publishes, message: await messageOf(this.#root, base) };
  }

  async try(base: string, { head, user }: Pull, isOwnBranch: boolean): Promise<Tried | Wait> {
    await gitWithOrigin(this.#root, ['fetch', '--no-tags', '--end-of-options', 'origin', head.sha]);
    const tree = await this.#merged(base, head.sha);
    if (!tree) return { reason: 'clash' };

    const listed = await this.#differences(['--raw', base, tree]);
    const paths = listed.filter((_, at) => at % 2 === 1);
    if (paths.length === 0) return { reason: 'empty' };
    if (paths.length > MOST_FILES) return { reason: 'too-many', most: MOST_FILES };
    const outside = paths.filter((path, at) => !this.#inCampaign(path) || !DATA_MODES.test(itemAt(listed, at * 2)));
    if (outside.length > 0) return { reason: 'outside', files: outside };
    // git would blend two edits of one file into a text that nobody has confirmed.
    if ((await this.#differences(['--name-only', head.sha, tree, '--', ...paths])).length > 0)
      return { reason: 'clash' };

    await git(this.#folder, ['reset', '--hard', base]);
    await git(this.#folder, ['read-tree', '--reset', '-u', tree]);
    const own = isOwnBranch ? { name: head.ref, message: await messageOf(this.#root, head.sha) } : undefined;
    const diff = await diffClub(
      this.#layout,
      await forkFrom(this.#layout.content, base),
      authorOfPull(user?.login, own),
    );
    const revealing = [];
    for (const path of paths) if (await this.#isRevealing(path)) revealing.push(path);
    return { diff, revealing };
  }

  /** The tree that merging would make, unless there is a conflict. */
  #merged(base: string, head: string): Promise<string | undefined> {
    return line(git(this.#root, ['merge-tree', '--write-tree', '--no-messages', base, head])).catch((error) => {
      if (error instanceof GitError && error.status === 1) return undefined;
      throw error;
    });
  }

  #differences(args: readonly string[]): Promise<string[]> {
    return fields(git(this.#root, ['--literal-pathspecs', 'diff-tree', '-r', '-z', '--no-renames', ...args]));
  }

  /** Its path from its campaign's folder, if it is in one and the check would read it. */
  #inCampaign(path: string): string | undefined {
    const fromContent = pathFrom(this.#layout.content, join(this.#folder, path));
    const isRead = !isIgnored(fromContent) && !isIgnored(path);
    return isRead ? /^[^/]+\/(.+)$/s.exec(fromContent)?.[1] : undefined;
  }

  async #isRevealing(path: string): Promise<boolean> {
    const file = join(this.#folder, path);
    if (!existsSync(file)) return false;
    if (roleOf(this.#inCampaign(path) ?? path)) {
      const text = readFileSync(file, 'utf8');
      return withoutKeys(text) !== text;
    }
    // What is no picture is flagged as a file that nothing shows.
    const found = await sharp(readFileSync(file))
      .metadata()
      .catch(() => undefined);
    return Boolean(found?.exif ?? found?.xmp ?? found?.iptc);
  }
}
