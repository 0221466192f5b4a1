import { injuries } from '../ledger/common-tracks.ts';
import type { Cause } from '../ledger/posting.ts';
import { type Hurt, hurts } from '../mechanics/stats.ts';
import { fold } from '../read/names.ts';
import type { Game, Unit } from '../replay/game.ts';
import type { StatChange } from '../replay/system.ts';

/** One result of a table. However many effects it has, each unit carries it once. */
export class Injury {
  readonly #name: string;
  /** Most results hurt nobody. */
  #carried?: Map<Unit, Hurt>;

  constructor(name: string) {
    this.#name = name;
  }

  add(game: Game, unit: Unit, changes: readonly StatChange[], cause: Cause): void {
    const { ledger } = game;
    const earlier = this.#carried?.get(unit);
    if (earlier && changes.length === 0) return;
    const all = ledger.recall(unit, hurts);
    const hurt = {
      name: this.#name,
      changes: [...(earlier?.changes ?? []), ...changes.map((change) => ({ ...change, healable: true }))],
    };
    this.#carried ??= new Map();
    this.#carried.set(unit, hurt);
    ledger.remember(
      unit,
      hurts,
      earlier ? all.map((other) => (other === earlier ? hurt : other)) : [...all, hurt],
      cause.source,
    );
    if (!earlier) ledger.set(unit, injuries, [...ledger.get(unit, injuries), this.#name], cause);
  }
}

export const findInjury = (game: Game, unit: Unit, name: string): Hurt | undefined =>
  game.ledger.recall(unit, hurts).find((hurt) => fold(hurt.name) === fold(name));

/** Lifts one lasting injury, and gives back what it took. */
export function liftInjury(game: Game, unit: Unit, name: string, cause: Cause): Hurt | undefined {
  const hurt = findInjury(game, unit, name);
  if (!hurt) return undefined;
  const left = game.ledger.recall(unit, hurts).filter((other) => other !== hurt);
  game.ledger.remember(unit, hurts, left, cause.source);
  game.ledger.set(
    unit,
    injuries,
    left.map((other) => other.name),
    cause,
  );
  return hurt;
}
