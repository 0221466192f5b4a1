import type { ChunkingContext, CodeSplittingOptions } from 'rolldown';
import { importedBy } from './imported-by.ts';

/** What every command that reads a club loads. */
const CLUB = ['cli/site.ts'];

/** What must start without the engine: the command line, a worker, and a build with nothing to do. */
const LIGHT = ['cli/main.ts', 'build/output/worker.ts', 'build/output/last-build.ts'];

/**
 * Puts what reads a club in two files: the little that lighter work shares, and the rest. Left alone, the bundler would
 * cut it into fifty, by which commands use each part, and Node takes half a millisecond to find and link each.
 */
export function commandChunks(): CodeSplittingOptions {
  let [club, light]: (Set<string> | undefined)[] = [];
  function name(id: string, graph: ChunkingContext) {
    club ??= importedBy(graph, ...CLUB);
    light ??= importedBy(graph, ...LIGHT);
    return club.has(id) ? (light.has(id) ? 'common' : 'club') : undefined;
  }
  return { includeDependenciesRecursively: false, groups: [{ name }] };
}
