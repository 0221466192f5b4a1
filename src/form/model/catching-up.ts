import { watch } from '../../engine/preview/watch.ts';
import { daysBetween } from '../../engine/read/dates.ts';
import type { SourceFile } from '../../engine/read/source.ts';
import type { System } from '../../engine/replay/system.ts';
import { baseOf } from '../../engine/write/correction.ts';
import { type FormData, idIn } from '../data.ts';
import type { Draft } from './draft.ts';
import { draftContextOf, movedOn, type Saved, type Sent } from './saved.ts';
import { twinsOf } from './sequence.ts';

/** A file that is not on the site by then is taken to have been turned down. */
const DAYS_AWAITED = 14;

/** What the site has now. */
export interface Site {
  readonly system: System;
  readonly data: FormData;
  /** The site's file of each name that is awaited, by the awaited path. */
  readonly originals: ReadonlyMap<string, SourceFile | undefined>;
  readonly today: string;
}

export const awaitedIn = ({ sent, leaving }: Saved): Sent[] => [...sent, ...(leaving ? [leaving] : [])];

type Fate = 'awaited' | 'published' | NonNullable<Draft['fate']>;

function fateOf({ file, on, corrects }: Sent, draft: Draft | undefined, site: Site): Fate {
  const { system, data, originals, today } = site;
  if (!originals.has(file.path)) return 'awaited';
  const original = originals.get(file.path);
  if (original && baseOf(original) === baseOf(file)) return 'published';
  const isLate = daysBetween(on, today) > DAYS_AWAITED;
  if (corrects) return original && baseOf(original) === corrects.base ? (isLate ? 'missing' : 'awaited') : 'overtaken';

  const { previewer } = draftContextOf(system, data);
  if (original && !previewer.hasFixture(idIn(file.path))) return 'overtaken';
  const preview = previewer.try(file, watch);
  if (draft && preview && twinsOf(preview).some((twin) => !draft.apart?.includes(twin.id))) return 'overtaken';
  return isLate || on <= (data.checkpoint?.day ?? '') ? 'missing' : 'awaited';
}

/**
 * Stops counting whatever has reached the site, never did, or was reported by someone else first. A draft is deleted
 * only if the site has its very text.
 */
export function caughtUp(saved: Saved, site: Site): Saved {
  const { leaving } = saved;
  const own = leaving && fateOf(leaving, saved.drafts[leaving.kind], site);
  const fates = saved.sent.map((each) => fateOf(each, each.draft, site));
  if ([own ?? 'awaited', ...fates].every((fate) => fate === 'awaited')) return saved;
  const kept = saved.sent.flatMap(({ draft }, index): Draft[] => {
    const fate = fates[index];
    return draft && (fate === 'overtaken' || fate === 'missing') ? [{ ...draft, fate }] : [];
  });
  const sent = saved.sent.filter((_, index) => fates[index] === 'awaited');
  const now = { ...saved, sent, aside: [...(saved.aside ?? []), ...kept] };
  if (own !== 'published') return { ...now, leaving: own === 'awaited' ? leaving : undefined };
  const moved = movedOn(now);
  return { ...moved, sent: moved.sent.filter(({ file }) => file !== leaving?.file) };
}
