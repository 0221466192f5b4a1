import { hasErrors } from '../../build/load/problems.ts';
import { readFolder, type StoredFile } from '../../build/load/stored.ts';
import { systemsFor } from '../../build/load/systems.ts';
import { type ReplayDrawer, Resumer } from '../../build/resume/resumer.ts';
import { tableMoves } from '../../engine/changes/table.ts';
import { NOW } from '../../engine/chronicle/history.ts';
import type { Problem } from '../../engine/problem.ts';
import { run } from '../../engine/replay/run.ts';
import { identityOf } from '../../engine/submission/bounds.ts';
import type { Campaign } from '../../site/types.ts';
import type { Author } from './author.ts';
import { type Comparison, onlyAppends, roleOf } from './comparison.ts';
import { entriesChangedBy, entryDiff } from './entries.ts';
import { type Evidence, flagsOf } from './flags/index.ts';
import type { GitChange } from './git.ts';
import { alignedWithHead, differencesToday } from './history.ts';
import { People } from './people.ts';
import { readVersions, revisionsOf, settingsByDay } from './revisions.ts';
import type { CampaignDiff, Flag } from './types.ts';
import { unjudged } from './unjudged.ts';

/** As much of a campaign as is compared. Of its photos, only their paths matter. */
type Compared = Pick<Campaign, 'id' | 'chronicle' | 'files' | 'attachments'> & Pick<Evidence, 'photos'>;

interface Options {
  readonly author?: Author;
  readonly today: string;
  /** Where a stored replay may lie, for the base to resume from. */
  readonly drawer?: ReplayDrawer;
}

/** Flags that mean that figures already on record may have changed. */
const REWRITES = new Set<Flag['kind']>(['edited', 'renamed', 'removed', 'later', 'rules', 'roster']);

const BROKEN_BASE: Flag = { kind: 'base', message: 'The base has errors, so figures cannot be compared with it.' };

/** The base is the head with the changed files put back. It has no chronicle if it has errors. */
async function replayBase(
  head: Compared,
  changed: Comparison['changed'],
  old: readonly StoredFile[],
  options: Options,
) {
  const restored = readFolder(old);
  // Only a fixture that a report has displaced is removed and yet still there.
  const kept = head.files.filter(({ path }) => [undefined, 'removed'].includes(changed.get(path)));
  const all = [...kept, ...restored.files];
  const { today, drawer } = options;
  const shortcut = drawer && new Resumer(drawer);
  const { chronicle, problems } = run(all, await systemsFor(all), { today, title: head.chronicle.title, shortcut });
  return {
    chronicle: hasErrors([...restored.problems, ...problems]) ? undefined : chronicle,
    problems,
    versions: await readVersions(all, changed),
  };
}

/** The fixtures that new reports stand beside, and so take the place of. Their files have not changed. */
function displacedFixtures({ chronicle, files }: Compared, changes: readonly GitChange[]): GitChange[] {
  const paths = new Set(changes.map(({ path }) => path));

  const added = new Set(changes.flatMap(({ path, status }) => (status === 'added' ? path : [])));
  const reports = chronicle.entries.filter(({ kind, source }) => kind === 'battle' && added.has(source.file));
  const ids = new Set(reports.map(({ source }) => identityOf(source.file)));
  return files.flatMap(({ path }) =>
    !paths.has(path) && ids.has(identityOf(path)) ? { path, status: 'removed' as const } : [],
  );
}

/** What changes do to a campaign that has no errors. Their paths start from its folder. */
export async function compareCampaign(
  campaign: Compared,
  problems: readonly Problem[],
  changes: readonly GitChange[],
  readOld: (changes: readonly GitChange[]) => Promise<StoredFile[]>,
  options: Options,
): Promise<Omit<CampaignDiff, 'id' | 'title' | 'files'>> {
  const { author, today } = options;
  const { chronicle: head, files, photos, attachments } = campaign;
  const changed = new Map(
    [...changes, ...displacedFixtures(campaign, changes)].map(({ path, status }) => [path, status]),
  );
  const isNew =
    changes.every(({ status }) => status === 'added') && files.every(({ path }) => changed.has(path) || !roleOf(path));
  const replayed =
    isNew || onlyAppends({ head, changed })
      ? undefined
      : await replayBase(campaign, changed, await readOld(changes.filter(({ path }) => roleOf(path))), options);
  const base = replayed?.chronicle;
  const isBroken = replayed !== undefined && !base;
  const revisions = revisionsOf(replayed?.versions ?? [], await readVersions(files, changed));
  const comparison = { head, base, changed, revisions };

  const people = new People(comparison, campaign.id, author);
  const evidence = {
    people,
    today,
    photos,
    attachments,
    settingsOn: await settingsByDay(files),
    problems,
    baseProblems: replayed?.problems ?? [],
  };
  const flags = flagsOf(comparison, evidence);
  const entries = entriesChangedBy(comparison);
  const first = entries.find(({ entry }) => entry)?.entry;
  const before = base
    ? { chronicle: alignedWithHead(comparison, base), at: NOW }
    : first && { chronicle: head, at: first.index - 1 };
  const confirm = people.toConfirm(entries.flatMap(({ entry, old }) => [entry ?? [], old ?? []].flat()));
  return {
    status: isNew ? 'added' : 'edited',
    entries: entries.flatMap((each) => (each.entry ? entryDiff(comparison, each, each.entry, people) : [])),
    table: before && !isBroken ? tableMoves(before, { chronicle: head, at: NOW }) : undefined,
    today: base && flags.some(({ kind }) => REWRITES.has(kind)) ? differencesToday(comparison, base) : [],
    flags: isBroken ? [BROKEN_BASE, ...flags] : flags,
    confirm,
    unseen: confirm.length > 0 || people.isOrganiser ? [] : unjudged(comparison, evidence),
  };
}
