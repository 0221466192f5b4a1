import { layoutOf } from '../build/load/layout.ts';
import { type LoadedSite, type LoadOptions, loadSite } from '../build/load/load.ts';
import type { ClubProblem } from '../build/load/problems.ts';
import type { Site } from '../site/types.ts';
import { collectForReplay } from './collector.ts';
import { Progress, painterFor } from './terminal.ts';

/** Loads the club that `--content` names, showing progress. Errors in it set the exit code. */
export async function loadClub(content: string, options: LoadOptions = {}): Promise<LoadedSite> {
  const progress = new Progress();
  const onProgress = (done: number, total: number) => progress.show('Replaying campaigns', done, total);
  const loaded = await loadSite(layoutOf(content), { onFound: collectForReplay, ...options, onProgress }).finally(() =>
    progress.clear(),
  );
  if (!loaded.site) process.exitCode = 1;
  return loaded;
}

export async function printProblems(problems: readonly ClubProblem[], stream: NodeJS.WriteStream): Promise<void> {
  if (problems.length === 0) return;
  const { problemsAsText } = await import('../build/problem-text.ts');
  stream.write(`${problemsAsText(problems, painterFor(stream))}\n`);
}

/** The site, for a command that cannot go on past an error. Problems go to stderr, clear of the command's own output. */
export async function validSite(content: string, options?: LoadOptions): Promise<Site | undefined> {
  const { site, problems } = await loadClub(content, options);
  await printProblems(problems, process.stderr);
  return site;
}
