import { NOW, valueAt } from '../../engine/chronicle/history.ts';
import type { Subject, TrackInfo, Value } from '../../engine/ledger/types.ts';
import type { Edition } from '../edition/edition.ts';

/** All that it takes to list tracks, which the `standings` command does without an edition. */
export type WithChronicle = Pick<Edition, 'chronicle'>;

export const tracksOf = ({ chronicle }: WithChronicle, kind: Subject['kind']): TrackInfo[] => [
  ...chronicle.tracks[kind].values(),
];

/** The value of a track that the subject's system may not have. */
export function read({ chronicle }: Edition, subject: Subject, id: string, at = NOW): Value | undefined {
  const track = chronicle.tracks[subject.kind].get(id);
  return track && valueAt(subject, track, at);
}

/** A running total goes wherever the counter that it follows does. */
const declared = ({ chronicle }: Edition, track: TrackInfo): TrackInfo =>
  (track.totalOf && chronicle.tracks[track.for].get(track.totalOf)) || track;

/** Its rule says `show: ledger`, so no other page has it. */
export const isBookkeeping = (edition: Edition, track: TrackInfo): boolean => declared(edition, track).sheet === false;

/** Its rule says `show: sheet`: it is listed with its subject, but has no column and no headline. */
export function isMinor(edition: Edition, track: TrackInfo): boolean {
  const { sheet, column } = declared(edition, track);
  return sheet === true && !column;
}
