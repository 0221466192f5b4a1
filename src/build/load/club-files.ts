import { join } from 'node:path';
import type { Picture } from '../../engine/chronicle/types.ts';
import { msg, quoted } from '../../engine/message.ts';
import { type Problem, problemAt, warningAt } from '../../engine/problem.ts';
import { fold } from '../../engine/read/names.ts';
import { type Place, type SourceFile, startOf } from '../../engine/read/source.ts';
import { filedAs } from '../../engine/submission/bounds.ts';
import { unknownNamesIn } from '../../engine/submission/generations.ts';
import { readPhotos } from '../../images/photos/index.ts';
import type { Photo } from '../../images/photos/types.ts';
import type { Campaign, Site } from '../../site/types.ts';
import { findPhoto } from '../../story/paths.ts';
import { readAttachments } from './attachments.ts';
import { type CampaignFolder, filesBelow, sortContent } from './content.ts';
import { filesOnDisk } from './disk.ts';
import { CLUB_FILES, type Layout, pathFrom } from './layout.ts';
import { readPages } from './pages.ts';
import { unusedSpellings } from './players.ts';
import { type ClubProblem, placeProblems } from './problems.ts';
import { type Overrides, readSettings } from './settings.ts';
import { isAtTop, problemsOf, readFolder } from './stored.ts';

const SETTINGS = /^site\.ya?ml$/i;
const STYLESHEET = /^site\.css$/i;

/** Whether this path, from the club's folder, is one of the `CLUB_FILES` or in one. */
export const isClubFile = (path: string): boolean =>
  SETTINGS.test(path) || STYLESHEET.test(path) || path.split('/')[0] === CLUB_FILES.pages;

/** The first folder in a logo's path, in lower case. */
const folderOf = ({ path }: Picture): string | undefined =>
  /^(?:\.[/\\])?([^./\\][^/\\]*)[/\\]/.exec(path)?.[1]?.toLowerCase();

export const settingsFileIn = (root: string): SourceFile | undefined =>
  readFolder(filesOnDisk(root, () => false).filter(({ path }) => SETTINGS.test(path))).files[0];

const rostersIn = ({ stored }: CampaignFolder) =>
  stored.flatMap(({ path }) => (/^rosters\//i.test(path) && filedAs(path)?.id) || []);

/** The one folder of the club's that its logo is looked for in, in lower case, unless it lies at the top. */
export function logoFolder(root: string): string | undefined {
  const { logo } = readSettings(settingsFileIn(root), '');
  return logo && folderOf(logo);
}

/** The campaigns' folders, each file marked with the site's language. */
export function contentOnDisk({ root, content }: Layout) {
  const { language } = readSettings(settingsFileIn(root), '').settings;
  const stored = filesOnDisk(content).filter(({ path }) => root !== content || !isClubFile(path));
  return { ...sortContent(stored, language), language };
}

async function loadLogo(
  root: string,
  logo: Picture,
  cache?: string,
): Promise<{ logo?: Photo; problems: readonly Problem[] }> {
  const readable = filesOnDisk(root, (name) => name.toLowerCase() === folderOf(logo)).filter(
    (file) => !('fault' in file),
  );
  const found = findPhoto(
    logo,
    readable.map(({ path }) => path),
  );
  if ('problem' in found) return { problems: [found.problem] };
  const { photos, problems } = await readPhotos(root, [{ path: found.path, source: logo.source }], cache);
  return { logo: photos.get(found.path), problems };
}

/** A site that is named after one of its campaigns puts that name at the head of all the others. */
function borrowedTitle(title: string | undefined, at: Place, campaigns: readonly Campaign[]): Problem[] {
  const borrowed =
    title && campaigns.length > 1 && campaigns.some(({ chronicle }) => fold(chronicle.title) === fold(title));
  if (!borrowed) return [];
  const wording = msg`${quoted(title)} is one campaign's title, but it heads the pages of all ${campaigns.length}. Give the club's own name here.`;
  return [warningAt(at, 'bad-value', wording)];
}

/**
 * Loads all of a site but its campaigns: the settings, logo, stylesheet and the club's own pages. What those say of
 * the campaigns is checked once there are `campaigns`, which is when none of them has an error.
 */
export async function loadClubFiles(
  { root, content }: Layout,
  folders: readonly CampaignFolder[],
  campaigns: readonly Campaign[] | undefined,
  overrides?: Overrides,
  cache?: string,
): Promise<{ club: Omit<Site, 'campaigns'>; problems: ClubProblem[] }> {
  const stored = filesOnDisk(root, (name) => name === CLUB_FILES.pages).filter(({ path }) => isClubFile(path));
  const own = readFolder(stored.filter(isAtTop));
  const [settingsFile, ...others] = own.files.filter(({ path }) => SETTINGS.test(path));
  const twice = {
    code: 'duplicate-id',
    wording: `The site's settings are in ${settingsFile?.path}. Remove this file.`,
  };
  const read = readSettings(settingsFile, pathFrom(root, content), overrides);
  const { logo, problems: logoProblems = [] } = read.logo ? await loadLogo(root, read.logo, cache) : {};
  const ownProblems = [
    ...read.problems,
    ...(settingsFile ? unknownNamesIn(settingsFile, new Map(folders.map((one) => [one.id, rostersIn(one)]))) : []),
    ...logoProblems,
    ...(campaigns
      ? [...unusedSpellings(read.spellings, campaigns), ...borrowedTitle(read.settings.title, read.titleAt, campaigns)]
      : []),
    ...others.map(({ path }) => problemAt('error', startOf(path), twice)),
  ];

  const pagesPath = join(root, CLUB_FILES.pages);
  const folder = readFolder(filesBelow(CLUB_FILES.pages, stored));
  // Those links are checked against the site's routes, whose code a check does not otherwise load.
  const links = folder.files.length > 0 ? await import('./site-links.ts') : undefined;
  const { pages, problems } = readPages(folder, links?.siteLinksOf(read.settings, campaigns));
  const pictures = await readPhotos(
    pagesPath,
    pages.flatMap(({ story }) => story.photos),
    cache,
  );
  const linked = readAttachments(
    pagesPath,
    pages.map(({ story }) => story),
  );

  return {
    club: {
      settings: read.settings,
      logo,
      stylesheet: own.files.find(({ path }) => STYLESHEET.test(path))?.text,
      pages: pages.map((page) => ({ ...page, photos: pictures.photos, attachments: linked.attachments })),
    },
    problems: [
      ...placeProblems(problemsOf(own, ownProblems), root, own.files),
      ...placeProblems([...problems, ...pictures.problems, ...linked.problems], pagesPath, folder.files),
    ],
  };
}
