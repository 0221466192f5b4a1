import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { type Layout, pathFrom } from '../../build/load/layout.ts';
import { type LoadedCampaign, loadSite } from '../../build/load/load.ts';
import { hasErrors } from '../../build/load/problems.ts';
import { today } from '../../build/load/today.ts';
import { slug } from '../../engine/read/names.ts';
import { collectForReplay } from '../collector.ts';
import { type Author, authorText } from './author.ts';
import { compareCampaign } from './campaign.ts';
import { roleOf } from './comparison.ts';
import { VERBS } from './flags/files.ts';
import type { Fork } from './fork.ts';
import { changesSince, filesBefore, type GitChange } from './git.ts';
import type { CampaignDiff, Diff, Flag } from './types.ts';

async function diffCampaign(
  root: string,
  folder: string,
  loaded: LoadedCampaign | undefined,
  changes: readonly GitChange[],
  author?: Author,
): Promise<CampaignDiff> {
  const known = {
    id: slug(folder),
    title: loaded?.campaign?.chronicle.title ?? folder,
    files: changes.map(({ path, status }) => ({ path, status })),
    entries: [],
    today: [],
    flags: [],
    confirm: [],
    unseen: [],
  };
  if (!loaded)
    return { ...known, status: 'removed', flags: [{ kind: 'removed', message: 'Removes the whole campaign.' }] };
  if (!loaded.campaign || hasErrors(loaded.problems)) return { ...known, status: 'broken' };
  const readOld = (old: readonly GitChange[]) => filesBefore(root, old);
  const options = { author, today: today(), drawer: loaded.shelf?.replay };
  const found = await compareCampaign(loaded.campaign, loaded.problems, changes, readOld, options);
  return { ...known, ...found };
}

/** What the files on disk would change if they were merged. */
export async function diffClub(layout: Layout, { root, base }: Fork, author?: Author): Promise<Diff> {
  // git looks for changes while this process replays.
  const [changes, { site, problems, byFolder }] = await Promise.all([
    changesSince(root, base),
    loadSite(layout, { onFound: collectForReplay }),
  ]);

  const content = realpathSync(layout.content);
  const placed = changes.map((change) => {
    const [folder = '', ...below] = pathFrom(content, resolve(root, change.path)).split('/');
    return {
      folder: below.length > 0 && folder !== '..' ? folder : '',
      change,
      inside: { ...change, path: below.join('/') },
    };
  });
  const campaigns: CampaignDiff[] = [];
  const flags: Flag[] = [];
  for (const [folder, group] of Map.groupBy(placed, (each) => each.folder)) {
    const inside = group.map((each) => each.inside);
    const wasCampaign =
      folder !== '' && inside.some(({ path, status }) => status === 'removed' && roleOf(path) === 'campaign');
    if (byFolder.has(folder) || wasCampaign)
      campaigns.push(await diffCampaign(root, folder, byFolder.get(folder), inside, author));
    else {
      for (const { path, status } of group.map(({ change }) => change)) {
        flags.push({ kind: 'outside', file: path, message: `${VERBS[status]} a file outside the campaigns.` });
      }
    }
  }

  const fromRoot = (path: string) => pathFrom(root, resolve(content, relative(layout.content, path)));
  const listed = problems.map(({ excerpt: _, path, ...problem }) => ({ ...problem, path: fromRoot(path) }));
  const isClean = !hasErrors(problems) && [{ flags }, ...campaigns].every((part) => part.flags.length === 0);
  const ordinary =
    isClean && author !== undefined && campaigns.length > 0 && campaigns.every(({ unseen }) => unseen.length === 0);
  return {
    format: 1,
    base,
    author: author && authorText(author),
    hasRelay: site?.settings.relay !== undefined,
    ordinary,
    problems: listed,
    campaigns,
    flags,
  };
}
