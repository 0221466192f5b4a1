import { join } from 'node:path';
import type { ChunkingContext } from 'rolldown';

const SOURCE = join(import.meta.dirname, '../src');

/** These files under src/, and every module that loads with them. */
export function importedBy(graph: ChunkingContext, ...files: string[]): Set<string> {
  const found = new Set(files.map((file) => join(SOURCE, file).replaceAll('\\', '/')));
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}
