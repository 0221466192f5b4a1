import { isBlank, worded } from '../../engine/changes/values.ts';
import { NOW, postingAt, postingCount, valueAt } from '../../engine/chronicle/history.ts';
import type { Posting, Subject, TrackInfo } from '../../engine/ledger/types.ts';
// biome-ignore lint/style/noRestrictedImports: It remembers only text that was worked out from text.
import { memoised } from '../../engine/memoise.ts';
import type { Edition } from '../edition/edition.ts';
import { isApart, partOf } from '../edition/ledgers.ts';
import { ledgerOf, recordOf, segment } from '../urls.ts';
import type { Column, Fact, Link } from '../view.ts';
import { read, tracksOf, type WithChronicle } from './tracks.ts';

/** The page that a subject belongs to. */
export function homeOf(edition: Edition, { kind, id }: Subject): string {
  const { urls } = edition;
  if (kind === 'force') return edition.badge(id).href ?? urls.home;
  if (kind === 'unit') return edition.unitHref(id);
  if (kind === 'battle' || kind === 'side') return edition.battleHref(id.split('/', 1).join());
  if (kind === 'round') return urls.round(id);
  return kind === 'region' ? urls.region(id) : urls.home;
}

/** The page with the part of a subject's ledger that holds `posting`, or else the first. */
export function ledgerHref(edition: Edition, subject: Subject, posting?: Posting): string {
  const [home, ledgers] = [homeOf(edition, subject), edition.ledgers()];
  return isApart(ledgers, subject) ? ledgerOf(home, posting && partOf(ledgers, posting)) : home;
}

export function latestLedgerHref(edition: Edition, subject: Subject): string {
  const [home, parts] = [homeOf(edition, subject), edition.ledgers().apart.get(subject)];
  return parts ? ledgerOf(home, parts.length) : home;
}

const trackSegment = memoised(segment);
const encodedAnchor = memoised(encodeURIComponent);

/** The `id` of a track's account. Sides share their battle's page, so theirs name the force too. */
export function accountAnchor({ kind, id }: Subject, track: string): string {
  const owner = kind === 'side' ? `${segment(id.slice(id.indexOf('/') + 1))}--` : '';
  return `why-${owner}${trackSegment(track)}`;
}

/** Row 0 is the value that the track began with. */
export const rowAnchor = (account: string, row: number): string => `${account}.${row}`;

export const careerAnchor = (entry: number): string => `at-${entry}`;

/** Where a unit's history tells of an entry. */
export function careerHref(edition: Edition, unit: string, entry: number): string {
  const [home, page] = [edition.unitHref(unit), edition.careers().pagesAt.get(entry)?.get(unit)];
  return `${page ? recordOf(home, page) : home}#${careerAnchor(entry)}`;
}

/** The rows that explain a figure: its whole account if it is today's, else the row that left it so. A rank's is one row. */
export function explanationHref(edition: Edition, subject: Subject, track: TrackInfo, at = NOW): string {
  const explained = track.totalOf ?? track.id;
  const account = encodedAnchor(accountAnchor(subject, explained));
  if (subject.kind === 'unit') {
    const past = at === NOW ? undefined : postingAt(subject, explained, at);
    return past ? careerHref(edition, subject.id, past.entry) : `${edition.unitHref(subject.id)}#${account}`;
  }
  const page = ledgerHref(edition, subject, postingAt(subject, explained, at));
  if (at === NOW && track.id !== 'rank') return `${page}#${account}`;
  return `${page}#${rowAnchor(account, postingCount(subject, explained, at))}`;
}

export function figure(edition: Edition, subject: Subject, track: TrackInfo, at = NOW): Link {
  return {
    text: worded(edition.chronicle, track, valueAt(subject, track, at), at),
    href: explanationHref(edition, subject, track, at),
  };
}

export const fact = (edition: Edition, subject: Subject, track: TrackInfo, at = NOW): Fact => ({
  label: track.label,
  ...figure(edition, subject, track, at),
});

/** Every track of a subject that has something to say. */
export const factsOf = (edition: Edition, subject: Subject, tracks = tracksOf(edition, subject.kind)): Fact[] =>
  tracks.filter(({ id }) => !isBlank(read(edition, subject, id))).map((track) => fact(edition, subject, track));

export const columnOf = ({ label, short, type }: TrackInfo): Column => ({
  label,
  short,
  style: type === 'counter' ? undefined : 'words',
});

/** Those of the named tracks that the system has, in the order named. */
export const namedTracks = ({ chronicle }: WithChronicle, kind: Subject['kind'], ids: readonly string[]): TrackInfo[] =>
  [...new Set(ids)].flatMap((id) => chronicle.tracks[kind].get(id) ?? []);
