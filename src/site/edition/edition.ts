import type { BattleEntry, Entry } from '../../engine/chronicle/types.ts';
import { memoised, once } from '../../engine/memoise.ts';
import { liveriesOf, visitorLivery } from '../../images/livery.ts';
import { hasPlayers } from '../player-names.ts';
import type { Campaign, Site } from '../types.ts';
import { campaignUrls } from '../urls.ts';
import type { Badge } from '../view.ts';
import { alphabetsOf } from './alphabets.ts';
import { byDate, fixturesOf } from './calendar.ts';
import { careersOf, engagementsOf, mentionsOf } from './careers.ts';
import { chaptersOf, fixturePagesOf, volumesOf } from './chapters.ts';
import { galleriesOf } from './galleries.ts';
import { ledgersOf } from './ledgers.ts';
import { otherSeasonsOf } from './seasons.ts';
import { hostedFolderOf, sourcesOf } from './sources.ts';

/**
 * One campaign made ready for publishing. Each index is built at most once, so no page rescans history. Whatever is
 * remembered from one page to the next belongs here, where a build records each page's reads of it. A map or a
 * function is recorded key by key, a list of entries item by item, and anything else whole.
 */
export type Edition = ReturnType<typeof editionOf>;

/** The whole site, with each campaign indexed. */
export interface Library {
  readonly site: Site;
  readonly editions: readonly Edition[];
}

const isBattle = (entry: Entry): entry is BattleEntry => entry.kind === 'battle';

export function editionOf(site: Site, campaign: Campaign) {
  const { chronicle } = campaign;
  const urls = campaignUrls(site.settings.base, campaign.id);
  const battles = chronicle.entries.filter(isBattle);
  const played = byDate(battles);
  const fixtures = fixturesOf(chronicle, played);
  const chapters = chaptersOf(chronicle);
  const chapterNumbers = chapters.flatMap((entries, before) => entries.map(() => before + 1));
  const liveries = once(() => liveriesOf(chronicle, site.settings.look));
  const notesByUnit = once(() => Map.groupBy(chronicle.notes, ({ unit }) => unit));

  return {
    site,
    campaign,
    chronicle,
    urls,
    /** In order of replay. */
    battles,
    /** The same battles, by date. */
    played,
    fixtures,
    alphabets: alphabetsOf(chronicle),
    /** In this campaign or any other. */
    hasPlayers: hasPlayers(site),
    chapters,
    /** The page of the chronicle that each entry is on, by the entry's index. */
    chapterOf: (index: number) => chapterNumbers[index],
    volumes: volumesOf(chronicle),
    fixturePages: fixturePagesOf(fixtures.all),
    rounds: new Map(chronicle.rounds.map((round) => [round.id, round])),
    entriesByRound: Map.groupBy(chronicle.entries, ({ round }) => round),
    entriesByKey: once(() => new Map(chronicle.entries.map((entry) => [`${entry.kind} ${entry.id}`, entry]))),
    engagements: engagementsOf(played),
    careers: once(() => careersOf(chronicle)),
    mentions: once(() => mentionsOf(campaign)),
    galleries: once(() => galleriesOf(campaign)),
    sources: once(() => sourcesOf(campaign)),
    hostedFolder: hostedFolderOf(site.settings, campaign),
    notesOn: (unit: string) => notesByUnit().get(unit) ?? [],
    ledgers: once(() => ledgersOf(chronicle)),
    otherSeasons: otherSeasonsOf(site, campaign),
    unitHref: memoised(urls.unit),
    ruleHref: memoised(urls.rule),
    battleHref: memoised(urls.battle),
    livery: (force: string) => liveries().get(force) ?? visitorLivery(force, site.settings.look),
    badge: memoised((id: string): Badge => {
      const force = chronicle.forces.get(id);
      return force ? { text: force.name, href: urls.force(id), emblem: urls.emblem(id) } : { text: id };
    }),
  };
}
