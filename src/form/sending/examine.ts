import type { Preview } from '../../engine/preview/previewer.ts';
import { watch } from '../../engine/preview/watch.ts';
import type { Problem } from '../../engine/problem.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { filedAs, isSameFile } from '../../engine/submission/bounds.ts';
import type { Changes } from '../correcting/corrected.ts';
import { loadCorrecting } from '../correcting/load.ts';
import type { FormData } from '../data.ts';
import { draftContextOf } from '../model/saved.ts';
import { fetchData } from '../network.ts';
import type { Loaded } from '../ui/use-worksheet.ts';

/** What the form makes of a file that someone else wrote. */
export interface Examined {
  readonly file: SourceFile;
  readonly problems: readonly Problem[];
  /** The site has a file of this name, other than a fixture. */
  readonly isPublished: boolean;
  /** For an entry: what follows from it, and what it changes if it is published. */
  readonly preview?: Preview;
  readonly changes?: Changes;
}

const isRoster = ({ path }: SourceFile) => filedAs(path)?.role === 'roster';

const namesake = ({ files }: FormData, { path }: SourceFile) => files.find((each) => isSameFile(each.path, path));

/** Nothing if `known` does not go back far enough to be sure. */
async function entryOn({ system }: Loaded, known: FormData, file: SourceFile, beside: readonly SourceFile[]) {
  const others = beside.flatMap((other) => (other === file ? [] : { file: other }));
  const { previewer } = draftContextOf(system, known, others);
  const published = namesake(known, file);
  const [before, preview] = [published && previewer.try(published, watch), previewer.try(file, watch)];
  if (!preview || (published && !before)) return undefined;
  const changes = before?.entry && (await loadCorrecting()).changesBetween(before, preview);
  return { file, problems: preview.problems, isPublished: !!changes, preview, changes };
}

async function rosterOn({ system }: Loaded, whole: FormData, file: SourceFile): Promise<Examined> {
  const { RosterTrial } = await import('../../engine/preview/roster-trial.ts');
  const { problems } = new RosterTrial(system, whole.files).try(file, true);
  return { file, problems, isPublished: !!namesake(whole, file) };
}

/** Tries each file on the campaign as the site has it, with the others in place. */
export async function examine(loaded: Loaded, files: readonly SourceFile[]): Promise<Examined[]> {
  const { setup, data } = loaded;
  const tryOn = (known: FormData) =>
    Promise.all(
      files.map((file) =>
        isRoster(file) ? !known.checkpoint && rosterOn(loaded, known, file) : entryOn(loaded, known, file, files),
      ),
    );
  const recent = await tryOn(data);
  return (recent.every(Boolean) ? recent : await tryOn(await fetchData(setup.whole))).flatMap((each) => each || []);
}

export const passes = ({ problems }: Examined): boolean => problems.every(({ severity }) => severity !== 'error');
