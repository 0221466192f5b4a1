import { nameAt } from '../../engine/chronicle/history.ts';
import type { ChronicleForce, ChronicleUnit } from '../../engine/chronicle/types.ts';
import { capitalised, longDate } from '../../engine/words.ts';
import { present } from '../collections.ts';
import type { Edition } from '../edition/edition.ts';
import { factsOf, namedTracks } from '../parts/figures.ts';
import { campaignFrame, type Frame } from '../parts/frame.ts';
import { linkTo } from '../parts/links.ts';
import { typeset } from '../parts/phrases.ts';
import { type Remark, remarkOn, saysAnything } from '../parts/remarks.ts';
import { rosterTable, servingUnits } from '../parts/roster.ts';
import { leadTrack } from '../parts/standings.ts';
import { tracksOf } from '../parts/tracks.ts';
import type { Fact, Link, Phrase, Table } from '../view.ts';
import { armyOf, forceParticulars, holdingsOf, ratingTrack } from './force.ts';

export interface SheetPage {
  readonly kind: 'sheet';
  readonly frame: Frame;
  readonly campaign: string;
  readonly force: Link;
  readonly emblem: string;
  readonly summary: Phrase;
  readonly facts: readonly Fact[];
  readonly roster?: Table;
  readonly remarks: readonly Remark[];
  readonly log: BlankLog;
}

/** To fill in at the table. */
export interface BlankLog {
  readonly title: string;
  /** What is written down once. */
  readonly blanks: readonly string[];
  /** With `byUnit`, each line is one unit's, and the columns are what it can do. Otherwise lines are numbered. */
  readonly byUnit: boolean;
  readonly head: readonly string[];
  readonly lines: readonly string[];
}

const NUMBERED_LINES = 12;
/** For guests and recruits. */
const SPARE_LINES = 2;

function blankLog(edition: Edition, units: readonly ChronicleUnit[]): BlankLog {
  const { system, regions, reportable, tracks } = edition.chronicle;
  const title = `${capitalised(system.words.battle)} log`;
  const occasion = present([
    'Date',
    'Opponent',
    regions.size > 0 ? 'Region' : system.words.battle === 'battle' && 'Mission',
  ]);
  const logsWounds = tracksOf(edition, 'unit').some(({ bodyPart }) => bodyPart);
  if (reportable.unit.length > 0 && !logsWounds)
    return {
      title,
      blanks: [...occasion, tracks.side.get('score')?.label ?? 'Score', 'Result', ...reportable.force],
      byUnit: true,
      head: [capitalised(system.words.unit), ...reportable.unit],
      lines: [...units.map((unit) => nameAt(unit)), ...Array.from({ length: SPARE_LINES }, () => '')],
    };
  return {
    title,
    blanks: [...occasion, 'Army points', 'Score', 'Result', ...reportable.force],
    byUnit: false,
    head: ['No.', ...(logsWounds ? ['By', 'Victim', 'Roll', 'Recovery', 'Notes'] : ['Who', 'What happened', 'Dice'])],
    lines: Array.from({ length: NUMBERED_LINES }, (_, line) => String(line + 1)),
  };
}

function remarkWithConditions(edition: Edition, unit: ChronicleUnit): Remark {
  const conditions = edition.notesOn(unit.id).filter(({ kind }) => kind === 'condition');
  return { ...remarkOn(edition, unit), conditions: conditions.map(({ text }) => typeset(text)) };
}

export function sheetPage(edition: Edition, force: ChronicleForce): SheetPage {
  const { chronicle, urls } = edition;
  const roster = rosterTable(edition, force);
  const last = edition.engagements.get(force.id)?.at(-1)?.battle;
  const headline = namedTracks(
    edition,
    'force',
    present(['played', 'won', leadTrack(edition)?.id, ratingTrack(edition)?.id]),
  );
  const units = servingUnits(edition, force);
  return {
    kind: 'sheet',
    frame: campaignFrame(edition, {
      href: urls.sheet(force.id),
      title: `${force.name}: roster sheet`,
      description: `The current roster of ${force.name}, and a ${chronicle.system.words.battle} log to print and fill in.`,
    }),
    campaign: chronicle.title,
    force: { text: force.name, href: urls.force(force.id) },
    emblem: urls.emblem(force.id),
    summary: [
      ...forceParticulars(edition, force).flatMap((phrase) => [...phrase, { text: ' · ' }]),
      { text: last ? `Last fought ${longDate(last.date)}` : 'Yet to fight' },
    ],
    facts: [
      ...factsOf(edition, force, headline),
      ...present([armyOf(edition, force)?.fact]),
      ...holdingsOf(
        edition,
        force,
        headline.map(({ id }) => id),
      ),
    ],
    roster: roster.groups.length > 0 ? roster : undefined,
    remarks: [
      ...force.squads.map((id) => ({
        name: linkTo(edition, 'squad', id),
        facts: chronicle.squads.get(id)?.details ?? [],
      })),
      ...units.map((unit) => remarkWithConditions(edition, unit)),
    ].filter(saysAnything),
    log: blankLog(edition, units),
  };
}
