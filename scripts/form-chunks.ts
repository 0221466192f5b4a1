import type { ChunkingContext, CodeSplittingOptions } from 'rolldown';
import { importedBy } from './imported-by.ts';

/** Whether some page's own script imports it, as the search page's does a little of the engine. */
function isOfPage(graph: ChunkingContext, module: string): boolean {
  const found = new Set([module]);
  for (const id of found) for (const importer of graph.getModuleInfo(id)?.importers ?? []) found.add(importer);
  return [...found].some((id) => graph.getModuleInfo(id)?.isEntry);
}

/**
 * One file for each stage in which the form loads. Left alone, the bundler would cut the engine into a dozen, by which
 * games and screens use each part, and those compress far worse.
 */
export function formChunks(): CodeSplittingOptions {
  let stages: (readonly [name: string, modules: Set<string>])[] | undefined;
  function name(id: string, graph: ChunkingContext) {
    stages ??= [
      // The systems' guides use these, and no system may wait for the rest.
      ['app', importedBy(graph, 'form/ui/app.tsx', 'engine/replay/prompts.ts')],
      ['rest', importedBy(graph, 'form/ui/rest.ts')],
    ];
    return isOfPage(graph, id) ? undefined : stages.find(([, modules]) => modules.has(id))?.[0];
  }
  return { includeDependenciesRecursively: false, groups: [{ name }] };
}
