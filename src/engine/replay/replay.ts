import { battleEntry, roundOf, subjectOf } from '../chronicle/entries.ts';
import type { Entry, MilestoneEntry, Waiver } from '../chronicle/types.ts';
import { why } from '../ledger/posting.ts';
import { finish, isOver } from '../mechanics/ending.ts';
import { checkExpectations } from '../mechanics/expectations.ts';
import type { Placing } from '../mechanics/places.ts';
import { resultRules } from '../mechanics/rules.ts';
import { postRanks, touchesTable } from '../mechanics/standings.ts';
import { flatten, msg } from '../message.ts';
import type { Version } from '../read/campaign.ts';
import { timeOf } from '../read/dates.ts';
import { placeOf } from '../read/origin.ts';
import type { EntryRecord } from '../read/schemas.ts';
import { type Place, startOf } from '../read/source.ts';
import { checkChangedForces, checkForce } from '../rulebook/checks.ts';
import { Rolls } from '../rulebook/rolls.ts';
import { passThresholds } from '../rulebook/thresholds.ts';
import { startCounters } from '../rulebook/tracks.ts';
import { longDate } from '../words.ts';
import { refuseIfFinished } from './after-the-end.ts';
import { replayBattle } from './battle.ts';
import { refreshEverything, settleDerived } from './derive.ts';
import { doubtForcesIn } from './doubt.ts';
import type { Force, Game } from './game.ts';
import { hasJoined } from './lookup.ts';
import { checkForSecondReport } from './meetings.ts';
import { useSettings } from './new-game.ts';
import { type Campaign, openCampaign } from './opening.ts';
import { replayOrders } from './orders.ts';
import { RepeatedOrdersCheck } from './repeated-orders.ts';
import { openRound } from './round.ts';
import { SameDayCheck } from './same-day.ts';
import type { Slot } from './schedule.ts';

/** Takes a game through its entries, one at a time, and keeps the journal of them. */
export class Replay {
  readonly entries: Entry[] = [];
  readonly #game: Game;
  readonly #campaign: Campaign;
  readonly #sameDay = new SameDayCheck();
  readonly #repeatedOrders = new RepeatedOrdersCheck();
  /** The table as it was last worked out, with the settings and the number of forces then. Most orders leave it alone. */
  #ranked?: { readonly table: Placing[]; readonly settings: Game['settings']; readonly joined: number };

  constructor(game: Game, campaign: Campaign) {
    this.#game = game;
    this.#campaign = campaign;
  }

  #begin(): void {
    this.#game.ledger.beginEntry();
    this.#game.incidents = [];
    this.#game.rolls = new Rolls();
  }

  #close(source: Place) {
    const game = this.#game;
    settleDerived(game);
    const { settings } = game;
    const joined = game.forces.all.filter((force) => hasJoined(force, game.today)).length;
    const last = this.#ranked?.settings === settings ? this.#ranked : undefined;
    if (joined !== last?.joined || touchesTable(game))
      this.#ranked = { table: postRanks(game, source, last?.table), settings, joined };
    const incidents = game.ledger.terse ? [] : game.incidents;
    for (const { text } of incidents) flatten(text);
    return { index: game.ledger.entry, source, postings: game.ledger.postings, incidents };
  }

  #milestone(
    entry: Pick<MilestoneEntry, 'kind' | 'id' | 'title' | 'date' | 'source'>,
    happen: () => Waiver[] | undefined,
  ): void {
    this.#begin();
    this.#game.problems.beginFile(undefined, false);
    const waivers = happen() ?? [];
    this.entries.push({ ...entry, ...this.#close(entry.source), waivers });
  }

  open(): void {
    const { source } = this.#campaign;
    this.#milestone({ kind: 'opening', id: 'opening', title: 'The muster', source }, () =>
      openCampaign(this.#game, this.#campaign),
    );
  }

  /** In place of `open`, where the game has been given the state of an earlier replay. */
  resume(thaw: () => void): void {
    const { source } = this.#campaign;
    this.#begin();
    thaw();
    const nothing = { waivers: [], incidents: [], postings: [] };
    this.entries.push({ kind: 'opening', id: 'opening', title: 'So far', index: 0, source, ...nothing });
  }

  #adopt({ settings, source }: Version): void {
    const game = this.#game;
    useSettings(game, settings);
    for (const force of game.forces.all) for (const holder of [force, ...force.units]) startCounters(game, holder);
    refreshEverything(game, source);
  }

  /** Moves on to a day. Each amendment that binds by then gets its own entry, the first time the replay gets that far. */
  #reach(day: string): void {
    const game = this.#game;
    this.#campaign.versions.forEach((version, number) => {
      const { from, reason, source } = version;
      if (from <= game.today || from > day) return;
      const title = reason ? `The rules change: ${reason}` : 'The rules change';
      this.#milestone({ kind: 'amendment', id: `amendment-${number}`, title, date: from, source }, () => {
        this.#adopt(version);
        for (const force of game.forces.all) {
          game.system.settle?.(game, force, source);
          checkForce(game, force, source, true);
        }
        return undefined;
      });
    });
    if (day > game.today) game.today = day;
  }

  end(): void {
    const game = this.#game;
    const { ended } = this.#campaign;
    if (!ended || ended.planned || isOver(game)) return;
    const { day, source } = ended;
    this.#reach(day);
    this.#milestone({ kind: 'ending', id: 'ending', title: 'The campaign closes', date: day, source }, () => {
      if (game.round) game.system.closeRound?.(game, game.round);
      finish(game, why(resultRules.ending, source, msg`Closed on ${longDate(day)}`));
      return undefined;
    });
  }

  #fight(slot: Slot, record: EntryRecord, day: string) {
    const game = this.#game;
    refuseIfFinished(game, this.#campaign, 'battle', slot, record);
    if (game.system.roundByRound && slot.roundNumber === 0 && !slot.misplaced) {
      const message = msg`This battle lies in no ${game.system.info.words.round}. Add a file under rounds/ dated on or before it, or name one with "round".`;
      game.problems.error('no-round', placeOf(record, 'date'), message);
    }
    const battle = replayBattle(game, slot, record, day);
    if (slot.misplaced || slot.entry.misread) return battle;
    if (battle.sides.length > 1) this.#sameDay.check(game, slot, battle, checkForSecondReport(game, slot, battle));
    else if (battle.record.bye && battle.sides.length > 0) checkForSecondReport(game, slot, battle);
    return battle;
  }

  play(slot: Slot): void {
    const game = this.#game;
    const { entry, day = game.today || '9999-12-31' } = slot;
    const { file, story, record } = entry;
    if (!record) doubtForcesIn(game, slot);
    if (!record) return;
    this.#reach(day);
    this.#begin();
    // Where the replay goes round by round, a make-up game can bring the days out of order.
    const version = this.#campaign.versions.findLast(({ from }) => from <= day);
    if (version && version.settings !== game.settings) this.#adopt(version);
    game.problems.beginFile(record.waive, entry.misread || slot.misplaced);

    const conclude = (involved: readonly Force[]) => {
      // A system's own rules for a round may pay what a threshold watches.
      passThresholds(game);
      const closed = this.#close(startOf(file.path));
      checkChangedForces(game, involved, startOf(file.path));
      checkExpectations(game, involved, record);
      return {
        ...closed,
        id: file.id,
        date: day,
        time: timeOf(record.date ?? ''),
        round: roundOf(slot),
        story,
        waivers: game.problems.endFile(),
      };
    };
    if (entry.kind === 'round') {
      const round = openRound(game, this.#campaign, slot, record, day);
      this.entries.push({
        kind: 'round',
        title: round.name,
        subject: subjectOf(round),
        moves: round.moves,
        ...conclude([]),
      });
    } else if (entry.kind === 'battle') {
      const battle = this.#fight(slot, record, day);
      this.entries.push({
        ...battleEntry(battle),
        ...conclude(battle.sides.flatMap(({ force }) => (force.temporary ? [] : [force]))),
      });
    } else {
      const force = replayOrders(game, record);
      if (!force) doubtForcesIn(game, slot);
      else if (game.problems.broken) game.problems.markUnread(force, file);
      if (force && !entry.misread && !slot.misplaced) this.#repeatedOrders.check(game, slot, force, record);
      const title = record.title ?? `Orders for ${force?.name ?? 'nobody'}`;
      this.entries.push({ kind: 'orders', title, force: force?.id ?? '', ...conclude(force ? [force] : []) });
    }
  }
}
