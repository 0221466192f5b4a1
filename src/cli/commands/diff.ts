import { Command, InvalidArgumentError } from 'commander';
import { layoutOf } from '../../build/load/layout.ts';
import { printableJson } from '../../engine/write/printable.ts';
import { contentOption, formatOption } from '../options.ts';

/** GitHub refuses a comment of more than 65,536 characters. */
const FITS_A_COMMENT = 60_000;

function byteCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1000) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1000 or more.');
}

interface Options {
  readonly content: string;
  readonly base: string;
  readonly author?: string;
  readonly branch?: string;
  readonly commit: string;
  readonly format: 'markdown' | 'json';
  readonly maxBytes: number;
}

export const diff = new Command('diff')
  .summary('say what a branch changes in the campaigns')
  .description(
    'Compares the files on disk with an earlier commit: results, the table, wounds and experience, what deserves a second look, and who should confirm. Writes no file.',
  )
  .requiredOption('--base <ref>', 'the branch or commit to compare with, such as origin/main')
  .option('--author <who>', "the change's author: a GitHub login, or a force as force:ID")
  .option('--branch <name>', "its branch in the club's own repository, where the relay's word on the author is taken")
  .option('--commit <ref>', "that branch's last commit", 'HEAD')
  .option('--max-bytes <number>', 'the longest Markdown to print', byteCount, FITS_A_COMMENT)
  .addOption(contentOption())
  .addOption(formatOption('markdown', 'json'))
  .action(async ({ content, base, author, branch, commit, format, maxBytes }: Options) => {
    const layout = layoutOf(content);
    const [{ forkFrom }, { messageOf }] = await Promise.all([import('../diff/fork.ts'), import('../git.ts')]);
    // git answers while the engine loads.
    const [fork, { authorNamed, authorOfPull }, { diffClub }, { diffMarkdown }] = await Promise.all([
      forkFrom(layout.content, base),
      import('../diff/author.ts'),
      import('../diff/index.ts'),
      import('../diff/markdown.ts'),
    ]);
    const own = branch ? { name: branch, message: await messageOf(layout.content, commit) } : undefined;
    const found = await diffClub(layout, fork, authorOfPull(author ? authorNamed(author) : undefined, own));
    process.stdout.write(format === 'json' ? `${printableJson(found)}\n` : diffMarkdown(found, maxBytes));
    if (found.problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  });
