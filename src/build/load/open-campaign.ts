import { join } from 'node:path';
import type { Chronicle } from '../../engine/chronicle/types.ts';
import { type RunOptions, replayCampaign, type System, systems } from '../../engine/index.ts';
import type { Problem } from '../../engine/problem.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { CommandError } from '../command-error.ts';
import { contentOnDisk } from './club-files.ts';
import type { Layout } from './layout.ts';
import { pickCampaign } from './pick-campaign.ts';
import { problemsOf, readFolder } from './stored.ts';

/** A campaign that a command is about to add files to. It may have errors. */
export interface OpenCampaign {
  readonly id: string;
  /** Absolute. */
  readonly folder: string;
  readonly files: readonly SourceFile[];
  readonly system: System;
  readonly language?: string;
  readonly chronicle: Chronicle;
  readonly problems: readonly Problem[];
}

export const campaignFolders = (layout: Layout) => contentOnDisk(layout).folders;

export function openCampaign(layout: Layout, typed?: string, options?: RunOptions): OpenCampaign {
  const { id, name, stored } = pickCampaign(campaignFolders(layout), typed);
  const read = readFolder(stored);
  const { chronicle, language, problems } = replayCampaign(read.files, systems, options);
  const system = systems.find(({ info }) => info.id === chronicle?.system.id);
  if (!chronicle || !system)
    throw new CommandError(`The campaign ${id} cannot be read. Run "chronicle check" to see why.`);
  const folder = join(layout.content, name);
  return { id, folder, files: read.files, system, language, chronicle, problems: problemsOf(read, problems) };
}

/** The errors that the campaign would gain from these files. */
export function errorsFrom(added: readonly SourceFile[], campaign: OpenCampaign): Problem[] {
  const key = ({ file, line, code }: Problem) => `${file} ${line} ${code}`;
  const known = new Set(campaign.problems.map(key));
  const { problems } = replayCampaign([...campaign.files, ...added]);
  return problems.filter((problem) => problem.severity === 'error' && !known.has(key(problem)));
}
