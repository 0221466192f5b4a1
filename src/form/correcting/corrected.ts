import { outcomeOf } from '../../engine/changes/changes.ts';
import type { Affected } from '../../engine/changes/entry.ts';
import { comesOutAlike, differencesBetween } from '../../engine/changes/replays.ts';
import { type TableMoves, tableMoves } from '../../engine/changes/table.ts';
import { NOW } from '../../engine/chronicle/history.ts';
import type { Entry } from '../../engine/chronicle/types.ts';
import type { Preview } from '../../engine/preview/previewer.ts';
import { watch } from '../../engine/preview/watch.ts';
import type { Work } from '../../engine/preview/work.ts';
import { holdsProse, parseDocument, yamlIn } from '../../engine/read/document.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import { keepingMarkers } from '../../engine/write/correction.ts';
import { editYaml } from '../../engine/write/edit.ts';
import type { Correcting } from '../model/draft.ts';
import { pathFor } from '../model/file.ts';
import type { Worksheet } from '../model/worksheet.ts';

/** How the campaign would stand with a correction, against how it stands. */
export interface Changes {
  /** Only where it changes. */
  readonly result?: { readonly before: string; readonly after: string };
  readonly table: TableMoves;
  readonly affected: readonly Affected[];
  /** Other entries that now give or take something else. */
  readonly later: readonly Entry[];
}

export interface Correction {
  readonly changes: Changes;
  write(story: string): SourceFile;
}

export function changesBetween(before: Preview, after: Preview): Changes {
  const [base, head] = [before.chronicle, after.chronicle];
  const [was, now] = [before.entry, after.entry].map((entry) => (entry?.kind === 'battle' ? outcomeOf(entry) : ''));
  const filed = ({ entries }: Preview['chronicle']) =>
    entries.filter(({ kind }) => kind === 'battle' || kind === 'orders' || kind === 'round');
  const earlier = new Map(filed(base).map((entry) => [entry.source.file, entry]));
  return {
    result: was && now && was !== now ? { before: was, after: now } : undefined,
    table: tableMoves({ chronicle: base, at: NOW }, { chronicle: head, at: NOW }),
    affected: differencesBetween(base, head),
    later: filed(head).filter((entry) => {
      const old = entry !== after.entry && earlier.get(entry.source.file);
      return old && !comesOutAlike(base, old, head, entry);
    }),
  };
}

/** The original with other facts and another story. A story that is as it was keeps its layout. */
function assembled(original: SourceFile, yaml: string, story: string): SourceFile {
  const path = pathFor(original.path, story);
  const below = original.text.slice(yamlIn(original.path, original.text).length);
  const isSame = (parseDocument(original).story?.text.trim() ?? '') === story.trim();
  if (isSame) return { path, text: yaml + below };
  const facts = holdsProse(original.path) ? yaml : `---\n${yaml.replace(/^(?:---|\.\.\.) *$\n?/gm, '').trimEnd()}\n`;
  const prose = story.replace(/^\s*\n/, '').trimEnd();
  return { path, text: `${facts}---\n${prose && `\n${prose}\n`}` };
}

/** The published file with only what the player changed, or where that would not pass, the form's own layout of it. */
export function* correctionOf(original: Correcting, sheet: Worksheet, told: boolean): Work<Correction | undefined> {
  const { previewer, baseline, record } = sheet;
  if (!baseline) return undefined;
  const means = (typed: string, key: string) => original.spellings.some(([was, own]) => was === typed && own === key);
  const yaml = editYaml(yamlIn(original.path, original.text), original.record, record, means);
  const preview =
    yaml === undefined ? undefined : yield* previewer.trying(assembled(original, yaml, told ? '…' : ''), watch);
  const stands = yaml !== undefined && preview?.problems.every(({ severity }) => severity !== 'error');
  return {
    changes: changesBetween(baseline, (stands && preview) || sheet.preview),
    write: (story) => keepingMarkers(original, stands ? assembled(original, yaml, story) : sheet.write(story)),
  };
}
