import { worded } from '../engine/changes/values.ts';
import { championsAt, NOW, standingsAt, valueAt, winnersAt } from '../engine/chronicle/history.ts';
import { joined, longDate } from '../engine/words.ts';
import { printable } from '../engine/write/printable.ts';
import { forceHeading } from '../site/parts/nouns.ts';
import { leagueColumns, leagueTracks, rankingNote } from '../site/parts/standings.ts';
import { type View, viewsOf } from './naming.ts';
import type { ViewOptions } from './options.ts';
import { validSite } from './site.ts';
import { alignedLines } from './table.ts';
import { painterFor } from './terminal.ts';

const paint = painterFor(process.stdout);

/** A heading that says when, if it is not now. */
export const headingOf = (title: string, { battle }: View): string =>
  paint('bold', printable(battle ? `${title}, after ${battle.title} (${longDate(battle.date)})` : title));

function tableOf(view: View): string[] {
  const { chronicle } = view.campaign;
  const at = view.battle?.index ?? NOW;
  const tracks = leagueTracks(view.campaign);
  const rows = standingsAt(chronicle, at)
    .flatMap((id) => chronicle.forces.get(id) ?? [])
    .map((force) => {
      const [rank = '', status = '', ...figures] = ['rank', 'status', ...tracks.map(({ id }) => id)].map((id) => {
        const track = chronicle.tracks.force.get(id);
        const value = track ? valueAt(force, track, at) : null;
        return track && !(id === 'status' && value === track.start) ? worded(chronicle, track, value, at) : '';
      });
      return [force.division ?? '', rank, force.name, force.player ?? '', ...figures, status];
    });
  const columns = [
    { heading: chronicle.divisions.length > 0 ? 'Division' : '' },
    { heading: '#', figures: true },
    { heading: forceHeading(chronicle) },
    { heading: rows.some(([, , , player]) => player) ? 'Player' : '' },
    ...leagueColumns(view.campaign, tracks).map(({ label, short, style }) => ({
      heading: short ?? label,
      figures: style !== 'words',
    })),
    {},
  ];
  const [head = '', ...lines] = alignedLines(columns, rows);
  const named = (ids: readonly string[]) => joined(ids.map((id) => chronicle.forces.get(id)?.name ?? id));
  const [winners, champions] = [winnersAt(chronicle, at), championsAt(chronicle, at)].map(named);
  const verdict = winners ? ` Finished, and won by ${winners}.` : champions ? ` ${champions} won the final.` : '';
  return [
    headingOf(chronicle.title, view),
    '',
    paint('dim', head),
    ...lines,
    '',
    printable(rankingNote(chronicle) + verdict),
  ];
}

export async function printStandings(options: ViewOptions): Promise<void> {
  const site = await validSite(options.content, { terse: true });
  if (site)
    console.log(
      viewsOf(site.campaigns, options)
        .map((view) => tableOf(view).join('\n'))
        .join('\n\n\n'),
    );
}
