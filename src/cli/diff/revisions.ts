import { isAtTop } from '../../build/load/stored.ts';
import { systemsFor } from '../../build/load/systems.ts';
import { readCampaign } from '../../engine/read/campaign.ts';
import { dateInName } from '../../engine/read/dates.ts';
import { parseDocument } from '../../engine/read/document.ts';
import { type EntryKind, type Filed, sortFiles } from '../../engine/read/folder.ts';
import { fold } from '../../engine/read/names.ts';
import type { CommonSettings } from '../../engine/read/settings-schema.ts';
import type { SourceFile } from '../../engine/read/source.ts';

export type Facts = Readonly<Record<string, unknown>>;

/** A roster's or an entry's file on one side of a change. */
export interface Version extends Filed {
  readonly draft: boolean;
  /** Its keys in their clean form. Absent for a draft, and for a file that could not be read. */
  readonly facts?: Facts;
  readonly story?: string;
}

/** One roster or entry that was added, edited, renamed or removed. */
export interface Revision {
  readonly role: EntryKind | 'roster';
  /** Its path now, or if it is gone, as it was. */
  readonly file: string;
  readonly before?: Version;
  readonly after?: Version;
}

export const isDraft = (version: Version | undefined): boolean => version?.draft === true;
export const isFixture = (version: Version | undefined): boolean => version?.facts?.scheduled === true;

/** Whether the replay counts it. One that could not be read is taken to count. */
export const isOnRecord = (version: Version | undefined): version is Version =>
  version !== undefined && !isDraft(version) && !isFixture(version);

/** Where a file of the base is now, if it was renamed. */
export const pathNow = (revisions: readonly Revision[], path: string): string =>
  revisions.find(({ before }) => before?.path === path)?.file ?? path;

/** Gives the settings in force on a day, for a campaign that has no errors. */
export async function settingsByDay(files: readonly SourceFile[]): Promise<(day: string) => CommonSettings> {
  const { campaign } = readCampaign(files.filter(isAtTop), await systemsFor(files));
  if (!campaign) throw new Error('A campaign that was replayed has settings.');
  const { versions } = campaign;
  return (day) => (versions.findLast(({ from }) => from <= day) ?? versions[0]).settings;
}

/** Reads only the files that `wanted` names, by the rules among `files`. */
export async function readVersions(
  files: readonly SourceFile[],
  wanted: Pick<ReadonlySet<string>, 'has'>,
): Promise<Version[]> {
  const chosen = files.filter((file) => wanted.has(file.path) || isAtTop(file));
  const { campaign } = readCampaign(chosen, await systemsFor(files));
  const read = new Map(campaign && [...campaign.rosters, ...campaign.entries].map((each) => [each.file.path, each]));
  return sortFiles(chosen).filed.map((file) => {
    const found = read.get(file.path);
    const draft = !found && parseDocument(file).draft;
    return { ...file, draft, facts: found?.misread ? undefined : found?.record, story: found?.story?.text };
  });
}

const dayOf = ({ facts, stem, language }: Version) =>
  String(facts?.date ?? facts?.after ?? dateInName(stem, language)).slice(0, 10);

function forcesOf({ facts }: Version): string | undefined {
  const named = facts?.forces ? Object.keys(facts.forces) : [facts?.force ?? facts?.name ?? []].flat();
  return named.length > 0 ? String(named.map((name) => fold(String(name))).sort()) : undefined;
}

const withForces = (version: Version, mark: unknown) => forcesOf(version) && mark && `${forcesOf(version)} ${mark}`;

/** What a file that went and one that came may share to be taken for one, the surest first. */
const LIKENESSES: readonly ((version: Version) => unknown)[] = [
  ({ id }) => id,
  (version) => `${dayOf(version)} ${version.text}`,
  ({ text }) => text,
  (version) => withForces(version, dayOf(version)),
  (version) => withForces(version, version.facts?.title),
  (version) => withForces(version, version.story),
];

/** Pairs each file with what it was, under the same name or another. git's own guess would miss an untracked file. */
export function revisionsOf(old: readonly Version[], current: readonly Version[]): Revision[] {
  const gone = new Set(old);
  const earlier = new Map<Version, Version>();
  function pair(likeness: (version: Version) => unknown, candidates: Iterable<Version>) {
    const keyOf = (version: Version) => {
      const key = likeness(version);
      return key && `${version.role} ${key}`;
    };
    const alike = Map.groupBy(candidates, keyOf);
    for (const version of current) {
      const key = keyOf(version);
      const match = key && !earlier.has(version) ? alike.get(key)?.shift() : undefined;
      if (!match) continue;
      earlier.set(version, match);
      gone.delete(match);
    }
  }
  for (const likeness of LIKENESSES) pair(likeness, gone);
  // A game is often played on another day than the one that its fixture was named for.
  pair(forcesOf, gone.values().filter(isFixture));
  return [
    ...current.map((after) => ({ role: after.role, file: after.path, before: earlier.get(after), after })),
    ...[...gone].map((before) => ({ role: before.role, file: before.path, before })),
  ].flatMap(({ role, ...revision }) =>
    role === 'campaign' || role === 'map' || role === 'index' ? [] : { role, ...revision },
  );
}
