import { total } from '../../collections.ts';
import { tidy } from '../../ledger/ledger.ts';
import { msg, strung, type Wording } from '../../message.ts';
import type { Unit } from '../../replay/game.ts';
import { onRoster } from '../../replay/in-service.ts';
import { called } from '../../replay/lookup.ts';
import { scopeOf } from '../scope.ts';
import { formulaOf, numberOf, ofType, reasonsFor, resultWith, within } from './operators.ts';
import { BINDING, type TreeOf } from './parse.ts';
import { type Formula, isTrue, type Scope } from './types.ts';
import { boundInWords, extremeInWords, type FormulaWords, pickedBy, ROUNDINGS } from './words.ts';

type Call = TreeOf<'call'>;
type Args = readonly [Formula, ...Formula[]];

export interface Builtin {
  readonly least: number;
  readonly most: number;
  readonly example: string;
  make(tree: Call, args: Args, words: FormulaWords): Formula;
}

const numbers = (args: readonly Formula[]) => args.map((arg) => ofType(arg, 'number'));

const isFixed = ({ tree }: Formula) => (tree.kind === 'minus' ? tree.operand : tree).kind === 'number';

const choice: Builtin = {
  least: 3,
  most: 3,
  example: 'if(hero, 2, 1)',
  make(tree, [test, yes = test, no = test], words) {
    ofType(no, yes.type);
    const reason = reasonsFor(test.tree, words);
    const chosen = (scope: Scope) => (isTrue(test.value(scope)) ? yes : no);
    const because = (scope: Scope) => msg`${chosen(scope).working(scope)} (${reason(chosen(scope) === yes)})`;
    return formulaOf(tree, [test, yes, no], {
      type: yes.type,
      value: (scope) => (isTrue(test.value(scope)) ? yes.value(scope) : no.value(scope)),
      working: (scope) => (isFixed(chosen(scope)) ? because(scope) : chosen(scope).working(scope)),
      // The usual case needs no reason.
      term: (scope, binding) =>
        chosen(scope) === yes && isFixed(yes) ? because(scope) : within(chosen(scope), scope, binding),
    });
  },
};

const extreme = (name: 'min' | 'max'): Builtin => ({
  least: 2,
  most: Number.POSITIVE_INFINITY,
  example: `${name}(6, xp)`,
  make(tree, args) {
    function value(scope: Scope): number {
      let result = Math[name]();
      for (const arg of args) result = Math[name](result, numberOf(arg, scope));
      return result;
    }
    const [free, ...others] = args.filter((arg) => !isFixed(arg));
    const bounded = others.length === 0 ? free : undefined;
    // A bound that was not reached is not worth a word.
    const unchanged = (scope: Scope) => (bounded && numberOf(bounded, scope) === value(scope) ? bounded : undefined);
    function working(scope: Scope): Wording {
      if (unchanged(scope) && bounded) return bounded.working(scope);
      if (bounded) return msg`${bounded.working(scope)}, ${boundInWords(name)} ${tidy(value(scope))}`;
      const each = args.map((arg) => within(arg, scope, 1));
      return msg`${extremeInWords(name, args.length)} ${strung(each, ' and ')}`;
    }
    return formulaOf(tree, numbers(args), {
      value,
      working,
      term(scope, binding) {
        const same = unchanged(scope);
        return same ? within(same, scope, binding) : resultWith(value(scope), working(scope));
      },
    });
  },
});

const rounding = (name: 'floor' | 'ceil' | 'round' | 'abs'): Builtin => ({
  least: 1,
  most: 1,
  example: `${name}(gold / 2)`,
  make(tree, [arg]) {
    const value = (scope: Scope) => Math[name](tidy(numberOf(arg, scope))) || 0;
    const exact = (scope: Scope) => value(scope) === tidy(numberOf(arg, scope));
    const working = (scope: Scope) =>
      exact(scope) ? arg.working(scope) : msg`${arg.working(scope)}, ${ROUNDINGS.get(name)}`;
    return formulaOf(tree, numbers([arg]), {
      value,
      working,
      term: (scope, binding) => (exact(scope) ? within(arg, scope, binding) : resultWith(value(scope), working(scope))),
    });
  },
});

const pick: Builtin = {
  least: 2,
  most: Number.POSITIVE_INFINITY,
  example: 'pick(n, 10, 20, 30)',
  make(tree, [place, ...choices]) {
    const [first = place] = choices;
    for (const other of choices) ofType(other, first.type);
    const chosen = (scope: Scope) =>
      choices[Math.min(Math.max(Math.floor(tidy(numberOf(place, scope))), 1), choices.length) - 1] ?? first;
    const counted = place.parts.find((part) => part.tree === pickedBy(place.tree).counted) ?? place;
    const part = (scope: Scope) => within(chosen(scope), scope, BINDING.minus);
    return formulaOf(tree, [ofType(place, 'number'), ...choices], {
      type: first.type,
      value: (scope) => chosen(scope).value(scope),
      working: (scope) => msg`${part(scope)} for ${counted.working(scope)}`,
      term: (scope) => msg`${part(scope)} (for ${counted.working(scope)})`,
    });
  },
};

export const FUNCTIONS = new Map<string, Builtin>([
  ['if', choice],
  ['pick', pick],
  ...(['min', 'max'] as const).map((name) => [name, extreme(name)] as const),
  ...(['floor', 'ceil', 'round', 'abs'] as const).map((name) => [name, rounding(name)] as const),
]);

export const AGGREGATES = ['sum', 'highest', 'lowest', 'count'];

export const OF_THINGS = ['has', 'size', 'worth'];

const MOST_NAMED = 30;

/** In a battle's rules, whoever was fielded counts too, whatever became of them. */
function unitsIn({ game, force, battle }: Scope): readonly Unit[] {
  const serving = onRoster(game, force);
  if (!battle) return serving;
  const units = new Set(serving);
  for (const unit of battle.units.keys()) units.add(unit);
  return [...units];
}

/** `sum`, `highest`, `lowest` or `count` over a force's units. */
export function aggregate(tree: Call, name: string, term: Formula, where: Formula | undefined): Formula {
  if (name !== 'count') ofType(term, 'number');
  const size = term.size + (where?.size ?? 0);
  function each(scope: Scope, visit: (amount: number, unit: Unit) => void): void {
    const units = unitsIn(scope);
    scope.game.ledger.work(size * units.length, scope.at ?? scope.force.source);
    for (const unit of units) {
      const inner = scopeOf(scope.game, unit, scope);
      if (where && !isTrue(where.value(inner))) continue;
      visit(name === 'count' ? Number(isTrue(term.value(inner))) : numberOf(term, inner), unit);
    }
  }
  const combine = name === 'highest' ? Math.max : name === 'lowest' ? Math.min : (a: number, b: number) => a + b;
  function value(scope: Scope): number {
    let result: number | undefined;
    each(scope, (amount) => {
      result = result === undefined ? amount : combine(result, amount);
    });
    return result ?? 0;
  }
  /** Who counts, and for how much. Nothing, if nobody does. */
  function members(scope: Scope, afterTotal = false): Wording | undefined {
    const names: Wording[] = [];
    const amounts: number[] = [];
    each(scope, (amount, unit) => {
      if (amount === 0) return;
      names.push(called(scope.game, unit));
      amounts.push(tidy(amount));
    });
    if (names.length === 0) return undefined;
    if (name === 'highest' || name === 'lowest') return names[amounts.indexOf(tidy(value(scope)))];
    const named = names.slice(0, MOST_NAMED);
    const rest = amounts.slice(MOST_NAMED);
    if (name === 'count' || (afterTotal && names.length === 1))
      return strung(rest.length > 0 ? [...named, msg`${rest.length} more`] : named, ', ');
    const terms = named.map((unit, index) => msg`${unit} ${amounts[index]}`);
    if (rest.length > 0) terms.push(msg`${rest.length} others ${tidy(total(rest, (amount) => amount))}`);
    return strung(terms, ' + ');
  }
  return formulaOf(tree, where ? [term, where] : [term], {
    value,
    working: (scope) => members(scope) ?? 'none',
    term(scope) {
      const who = members(scope, true);
      return who === undefined ? '0' : resultWith(value(scope), who);
    },
  });
}
