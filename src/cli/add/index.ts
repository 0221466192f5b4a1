import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../../build/command-error.ts';
import { checkCampaign } from '../../build/load/campaign.ts';
import type { CampaignFolder } from '../../build/load/content.ts';
import { isWithin, layoutOf, shownPath } from '../../build/load/layout.ts';
import { campaignFolders } from '../../build/load/open-campaign.ts';
import { pickCampaign } from '../../build/load/pick-campaign.ts';
import { hasErrors, placeProblems } from '../../build/load/problems.ts';
import { readStored, type StoredFile } from '../../build/load/stored.ts';
import { today } from '../../build/load/today.ts';
import { outcomeOf } from '../../engine/changes/changes.ts';
import { systems } from '../../engine/index.ts';
import { once } from '../../engine/memoise.ts';
import type { Problem } from '../../engine/problem.ts';
import { refusalOf } from '../../engine/submission/bounds.ts';
import { settle } from '../../engine/submission/settle.ts';
import { longDate } from '../../engine/words.ts';
import { printable } from '../../engine/write/printable.ts';
import type { ChangedFile } from '../diff/types.ts';
import { createFiles } from '../scaffold/create-files.ts';
import { printProblems } from '../site.ts';
import { withoutMetadata } from './pictures.ts';
import { type Received, receive } from './received.ts';
import { secondLook } from './second-look.ts';

interface Options {
  readonly content: string;
  readonly campaign?: string;
  readonly replace?: boolean;
  readonly dryRun?: boolean;
}

/** What to write, by path from the campaign's folder. A file without bytes is removed. */
type Changes = Map<string, Buffer | undefined>;

const withChanges = (stored: readonly StoredFile[], changes: Changes): StoredFile[] => [
  ...stored.filter(({ path }) => !changes.has(path)),
  ...[...changes].flatMap(([path, bytes]) => (bytes ? { path, size: () => bytes.length, read: () => bytes } : [])),
];

async function changesFrom(
  all: readonly Received[],
  { id, stored }: CampaignFolder,
  replace = false,
): Promise<Changes> {
  const changes: Changes = new Map();
  for (const received of all) {
    const submission = { ...received, campaign: id };
    const isPlain = received.campaign === undefined;
    const kept = withChanges(stored, changes).filter(
      ({ path }) => !(replace && isPlain && received.files.some((file) => file.path === path)),
    );
    const there = new Map(kept.map((file) => [file.path, file]));
    const read = async (path: string) => readStored(there.get(path) as StoredFile).file.text;
    const files = refusalOf(submission, { role: 'organiser' }) ?? (await settle(submission, [...there.keys()], read));
    if ('code' in files) {
      const isSame = isPlain && files.code === 'exists' && files.path === received.files[0]?.path;
      throw new CommandError(
        `${received.source}: ${files.message}${isSame ? ' If this corrects it, add --replace.' : ''}`,
      );
    }
    for (const { path } of received.removed) changes.set(path, undefined);
    for (const { path, text } of files) changes.set(path, Buffer.from(text));
    for (const photo of received.photos) changes.set(photo.path, await withoutMetadata(photo));
  }
  return changes;
}

/** Makes every change or none. What is replaced waits under a name that the check ignores. */
function apply(folder: string, changes: Changes, replaced: readonly string[]): void {
  const waiting = (path: string) => join(folder, `${path}.${process.pid}.bak`);
  const moved: string[] = [];
  try {
    for (const path of replaced) {
      renameSync(join(folder, path), waiting(path));
      moved.push(path);
    }
    createFiles(
      folder,
      [...changes].flatMap(([path, text]) => (text ? { path, text } : [])),
    );
  } catch (error) {
    for (const path of moved) renameSync(waiting(path), join(folder, path));
    throw error;
  }
  for (const path of moved) rmSync(waiting(path));
}

export async function addReceived(given: readonly string[], options: Options): Promise<void> {
  const layout = layoutOf(options.content);
  const received = await receive(given);
  const campaign = pickCampaign(
    campaignFolders(layout),
    options.campaign ?? received.find((each) => each.campaign)?.campaign,
  );
  const stray = received.find((each) => ![undefined, campaign.id].includes(each.campaign));
  if (stray) throw new CommandError(`${stray.source} is for the campaign ${stray.campaign}, and not ${campaign.id}.`);

  const folder = join(layout.content, campaign.name);
  const changes = await changesFrom(received, campaign, options.replace);
  for (const parent of new Set([...changes.keys()].map((path) => dirname(join(folder, path))))) {
    if (existsSync(parent) && !isWithin(realpathSync(folder), realpathSync(parent)))
      throw new CommandError(`${shownPath(parent)} leads out of the campaign, so nothing was written.`);
  }

  const check = (stored: readonly StoredFile[]) => checkCampaign({ ...campaign, stored }, systems, { today: today() });
  const after = check(withChanges(campaign.stored, changes));
  const keyOf = ({ file, line, code }: Problem) => `${file} ${line} ${code}`;
  const before = once(() => new Set(check(campaign.stored).problems.map(keyOf)));
  // An error that was there already may hide one in what is added.
  const problems = after.problems.filter(
    (problem) => problem.severity === 'error' || changes.has(problem.file) || !before().has(keyOf(problem)),
  );
  await printProblems(placeProblems(problems, folder, after.files, campaign.id), process.stderr);
  if (hasErrors(problems)) {
    console.error('The campaign would not pass the check, so nothing was written.');
    process.exitCode = 1;
    return;
  }

  const replaced = campaign.stored.flatMap(({ path }) => (changes.has(path) ? path : []));
  const changed = [...changes].map(
    ([path, bytes]): ChangedFile => ({
      path,
      status: !bytes ? 'removed' : replaced.includes(path) ? 'edited' : 'added',
    }),
  );
  const doubts = await secondLook(after, changed, campaign.stored);
  if (!options.dryRun) apply(folder, changes, replaced);
  for (const entry of after.campaign?.chronicle.entries ?? []) {
    if (entry.kind === 'battle' && changes.has(entry.source.file))
      console.log(printable(`${outcomeOf(entry)}, ${longDate(entry.date)}.`));
  }
  const verbs = options.dryRun
    ? { added: 'Would write', edited: 'Would replace', removed: 'Would remove' }
    : { added: 'Wrote', edited: 'Replaced', removed: 'Removed' };
  for (const { path, status } of changed) console.log(`${verbs[status]} ${printable(shownPath(join(folder, path)))}`);
  for (const line of doubts) console.log(line);
}
