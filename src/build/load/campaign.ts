import { quotedIn } from '../../engine/message.ts';
import type { Problem } from '../../engine/problem.ts';
import { fold, titleCase } from '../../engine/read/names.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { type RunOptions, run } from '../../engine/replay/run.ts';
import type { System } from '../../engine/replay/system.ts';
import type { PhotoUse } from '../../images/photos/types.ts';
import type { Campaign } from '../../site/types.ts';
import { type ReadStory, readStories } from '../../story/index.ts';
import type { CampaignFolder } from './content.ts';
import { problemsOf, readablePaths, readFolder } from './stored.ts';

export interface CheckedCampaign {
  /** Absent if too little could be read to replay it. */
  readonly campaign?: Omit<Campaign, 'photos' | 'attachments'>;
  readonly files: readonly SourceFile[];
  /** The pictures that it shows, not yet opened. */
  readonly pictures: readonly PhotoUse[];
  readonly problems: readonly Problem[];
}

/** A name in a story is not wrong for standing in a roster, order or map that could not be read. */
function notFollowingFrom(causes: readonly Problem[], problems: readonly Problem[], files: readonly SourceFile[]) {
  const broken = new Set(
    causes.flatMap(({ severity, file }) => (severity === 'error' && !/^battles/i.test(file) ? file : [])),
  );
  if (broken.size === 0) return problems;
  const unread = fold(files.flatMap(({ path, text }) => (broken.has(path) ? text : [])).join(' '));
  return problems.filter(({ code, wording }) => {
    const name = code === 'unknown-name' ? quotedIn(wording)?.split('/').at(-1) : undefined;
    return name === undefined || !unread.includes(fold(name));
  });
}

/** Replays a campaign and reads its stories. It opens nothing but the files it is handed. */
export function checkCampaign(
  { id, name, stored }: CampaignFolder,
  systems: readonly System[],
  options?: RunOptions & { readonly readStory?: ReadStory },
  known?: ReadonlyMap<string, SourceFile>,
): CheckedCampaign {
  const folder = readFolder(stored, known);
  const { files } = folder;
  const { chronicle, checkpoint, language, problems } = run(files, systems, {
    ...options,
    title: titleCase(name),
  });
  if (!chronicle) return { files, pictures: [], problems: problemsOf(folder, problems) };

  const told = readStories(chronicle, readablePaths(folder), options?.readStory);
  return {
    campaign: {
      id,
      folder: name,
      language,
      chronicle,
      checkpoint,
      files,
      stories: told.stories,
      pictures: told.pictures,
    },
    files,
    pictures: told.photos,
    problems: problemsOf(folder, [...problems, ...notFollowingFrom(problems, told.problems, files)]),
  };
}
