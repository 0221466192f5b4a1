import { parseDocument, valueUnder } from '../../engine/read/document.ts';
import { sortFiles } from '../../engine/read/folder.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { textOf } from '../../engine/read/yaml.ts';
import type { System } from '../../engine/replay/system.ts';
import { loadSystem } from '../../engine/systems/lazy.ts';
import { isAtTop } from './stored.ts';

/** The system whose id a campaign gives, which is quicker to load than all. Else all, for the reader to choose from. */
export async function systemsFor(files: readonly SourceFile[]): Promise<readonly System[]> {
  const rules = sortFiles(files.filter(isAtTop)).filed.find(({ role }) => role === 'campaign');
  const system = await loadSystem((rules && textOf(valueUnder(parseDocument(rules).keys, 'system'))) ?? '');
  return system ? [system] : (await import('../../engine/systems/index.ts')).systems;
}
