import { join } from 'node:path';
import { total } from '../../engine/collections.ts';
import type { RunOptions } from '../../engine/index.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { readPhotos } from '../../images/photos/index.ts';
import type { Campaign, Site } from '../../site/types.ts';
import { Resumer, saveReplay } from '../resume/resumer.ts';
import { type Shelf, shelfIn } from '../resume/shelf.ts';
import { StoryRecall } from '../resume/stories.ts';
import { readAttachments } from './attachments.ts';
import { checkCampaign } from './campaign.ts';
import { contentOnDisk, loadClubFiles } from './club-files.ts';
import type { CampaignFolder } from './content.ts';
import type { Layout } from './layout.ts';
import { type ClubProblem, hasErrors, placeProblems } from './problems.ts';
import type { Overrides } from './settings.ts';
import { isAtTop, readFolder } from './stored.ts';
import { withEditedStory } from './story-edit.ts';
import { systemsFor } from './systems.ts';
import { today } from './today.ts';

export interface LoadedCampaign {
  readonly campaign?: Campaign;
  readonly problems: readonly ClubProblem[];
  readonly shelf?: Shelf;
}

export interface LoadOptions extends RunOptions {
  readonly overrides?: Overrides;
  /** Where to remember what photos hold. Without it, nothing is written. */
  readonly cache?: string;
  /** Keeps each long campaign's replay for the next command. Any load uses those that it finds. */
  readonly storesReplays?: boolean;
  /** An earlier load to reuse, and the paths from the content folder that have changed since. */
  readonly since?: { readonly loaded: LoadedSite; readonly changed: readonly string[] };
  /** Told how many files the campaigns have. What it gives is called once they are replayed. */
  readonly onFound?: (files: number) => () => void;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface LoadedSite {
  /** Absent if any problem is an error. */
  readonly site?: Site;
  readonly problems: readonly ClubProblem[];
  /** Each campaign, valid or not, by the name of its folder. */
  readonly byFolder: ReadonlyMap<string, LoadedCampaign>;
  /** The site's, by which they were read. */
  readonly language?: string;
}

/** The files of a campaign that an earlier load read whole, and that have not been saved since. */
function unchangedIn({ name }: CampaignFolder, since: LoadOptions['since']): Map<string, SourceFile> | undefined {
  const before = since?.loaded.byFolder.get(name);
  if (!since || !before?.campaign || hasErrors(before.problems)) return undefined;
  const saved = new Set(since.changed);
  const isSaved = (path: string): boolean =>
    saved.has(path) || (path !== '' && isSaved(path.slice(0, Math.max(0, path.lastIndexOf('/')))));
  return new Map(before.campaign.files.flatMap((file) => (isSaved(`${name}/${file.path}`) ? [] : [[file.path, file]])));
}

async function loadCampaign(layout: Layout, folder: CampaignFolder, options: LoadOptions): Promise<LoadedCampaign> {
  const path = join(layout.content, folder.name);
  const shelf =
    options.since?.loaded.byFolder.get(folder.name)?.shelf ?? shelfIn(layout.cache, folder.id, options.storesReplays);
  const recall = new StoryRecall(shelf.stories);
  const run = { today: today(), shortcut: new Resumer(shelf.replay), readStory: recall.read, ...options };
  const systems = await systemsFor(readFolder(folder.stored.filter(isAtTop)).files);
  const known = unchangedIn(folder, options.since);
  const { campaign, files, pictures, problems } = checkCampaign(folder, systems, run, known);
  recall.store();
  const { photos, problems: photoProblems } = await readPhotos(path, pictures, options.cache);
  const { attachments, problems: linkProblems } = readAttachments(path, campaign?.stories.values() ?? []);
  return {
    campaign: campaign && { ...campaign, photos, attachments },
    problems: placeProblems([...problems, ...photoProblems, ...linkProblems], path, files, folder.id),
    shelf,
  };
}

/** A campaign as it was loaded before, if nothing in its folder has changed since but the words of one story. */
function reused({ name, stored }: CampaignFolder, since: LoadOptions['since']): LoadedCampaign | undefined {
  const before = since?.loaded.byFolder.get(name);
  const [changed, ...more] = since?.changed.filter((path) => path === '' || path.split('/')[0] === name) ?? [];
  if (changed === undefined) return before;
  const file = stored.find(({ path }) => `${name}/${path}` === changed);
  if (!before?.campaign || before.problems.length > 0 || !file || more.length > 0) return undefined;
  const campaign = withEditedStory(before.campaign, file);
  return campaign && { ...before, campaign };
}

/** Reads and checks everything in a club's folder. */
export async function loadSite(layout: Layout, options: LoadOptions = {}): Promise<LoadedSite> {
  const { overrides, cache, onProgress } = options;
  const { folders, language, problems: strays } = contentOnDisk(layout);
  const since = options.since?.loaded.language === language ? options.since : undefined;

  const onReplayed = options.onFound?.(total(folders, ({ stored }) => stored.length));
  const byFolder = new Map<string, LoadedCampaign>();
  for (const folder of folders) {
    onProgress?.(byFolder.size, folders.length);
    byFolder.set(folder.name, reused(folder, since) ?? (await loadCampaign(layout, folder, { ...options, since })));
  }
  onReplayed?.();

  const results = [...byFolder.values()];
  for (const { shelf } of results) if (shelf) saveReplay(shelf.replay);
  const inCampaigns = [...placeProblems(strays, layout.content), ...results.flatMap((one) => one.problems)];
  const campaigns = results.flatMap(({ campaign }) => campaign ?? []);
  const valid = hasErrors(inCampaigns) ? undefined : campaigns;
  const { club, problems: clubProblems } = await loadClubFiles(layout, folders, valid, overrides, cache);
  const problems = [...clubProblems, ...inCampaigns];
  return { site: hasErrors(problems) ? undefined : { ...club, campaigns }, problems, byFolder, language };
}
