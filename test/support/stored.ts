import { checkCampaign } from '../../src/build/load/campaign.ts';
import { type SourceFile, systems } from '../../src/engine/index.ts';

/** Checks a campaign held in memory as the command would, stories included. */
export function checkFiles(files: readonly SourceFile[], options = {}) {
  const stored = files.map(({ path, text }) => ({ path, size: () => text.length, read: () => Buffer.from(text) }));
  return checkCampaign({ id: 'test', name: 'test', stored }, systems, options);
}
