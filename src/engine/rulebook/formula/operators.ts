import { tidy } from '../../ledger/ledger.ts';
import { memoised } from '../../memoise.ts';
import { msg, type Wording } from '../../message.ts';
import { fold } from '../../read/names.ts';
import { faultInWords, isCall } from './conditions.ts';
import { type Arithmetic, BINDING, type Comparison, isComparison, Mistake, type Tree, type TreeOf } from './parse.ts';
import { type Datum, type DatumType, type Formula, isTrue, type Scope } from './types.ts';
import { type FormulaWords, SIGNS } from './words.ts';

type Behaviour = Pick<Formula, 'value' | 'working'> & Partial<Pick<Formula, 'type' | 'size' | 'open' | 'term'>>;

export const formulaOf = (tree: Tree, parts: readonly Formula[], behaviour: Behaviour): Formula => ({
  tree,
  parts,
  type: behaviour.type ?? 'number',
  size: parts.reduce((size, part) => size + part.size, behaviour.size ?? 1),
  open: behaviour.open ?? parts.some(({ open }) => open),
  value: behaviour.value,
  working: behaviour.working,
  term: behaviour.term,
});

export function constant(tree: Tree, datum: Datum): Formula {
  const text = String(datum);
  return formulaOf(tree, [], {
    type: typeof datum === 'number' ? 'number' : 'text',
    value: () => datum,
    working: () => text,
  });
}

export function ofType(formula: Formula, type: DatumType): Formula {
  if (formula.type === type) return formula;
  throw new Mistake(
    formula.tree.at,
    type === 'number'
      ? 'This is text, where a number is needed.'
      : 'This is a number, where a name is needed. Put a name in quotes.',
  );
}

/** Its type was checked as it was compiled. */
export const numberOf = (formula: Formula, scope: Scope): number => formula.value(scope) as number;

/** A whole formula's working. It costs more than the value, so a terse replay goes without. */
export const workingOf = (formula: Formula, scope: Scope): Wording =>
  scope.game.ledger.terse ? '' : scope.game.ledger.inWords(() => formula.working(scope), 'a sum too long to show');

/** A part's working, in brackets if it binds less tightly than what it stands in. */
export function within(formula: Formula, scope: Scope, binding: number): Wording {
  if (formula.term) return formula.term(scope, binding);
  const { tree } = formula;
  const own = tree.kind === 'operation' ? BINDING[tree.operator] : Number.POSITIVE_INFINITY;
  if (own >= binding || own <= BINDING['=']) return formula.working(scope);
  return termsOf(formula, scope).length > 1 || own > BINDING['+']
    ? msg`(${formula.working(scope)})`
    : formula.working(scope);
}

/** A formula's result, with how it came about in brackets. */
export const resultWith = (value: number, working: Wording): Wording => msg`${tidy(value)} (${working})`;

/** A reason, and then the sum for its amount. A plain number, roll or answer is in the reason or the change already. */
export function withWorking(reason: Wording, formula: Formula, scope: Scope): Wording {
  const tree = formula.tree.kind === 'minus' ? formula.tree.operand : formula.tree;
  const plain = tree.kind === 'number' || (tree.kind === 'name' && formula.open);
  return plain || scope.game.ledger.terse ? reason : msg`${reason}: ${workingOf(formula, scope)}`;
}

/** The terms of a sum that are not 0, each with its sign. What is taken from stays, even if it is 0. */
function termsOf(formula: Formula, scope: Scope): { sign: '+' | '-'; term: Formula }[] {
  const { tree, parts } = formula;
  const left = parts[0];
  const right = parts[1];
  if (tree.kind !== 'operation' || !left || !right || (tree.operator !== '+' && tree.operator !== '-'))
    return formula.value(scope) === 0 ? [] : [{ sign: '+', term: formula }];
  const terms = termsOf(left, scope);
  if (right.value(scope) === 0) return terms;
  if (terms.length === 0 && tree.operator === '-') terms.push({ sign: '+', term: left });
  terms.push({ sign: tree.operator, term: right });
  return terms;
}

function sumInWords(formula: Formula, scope: Scope): Wording {
  let words: Wording | undefined;
  for (const { sign, term } of termsOf(formula, scope)) {
    const part = within(term, scope, BINDING['+'] + (sign === '-' ? 0.5 : 0));
    words = words ? msg`${words} ${SIGNS[sign]} ${part}` : part;
  }
  return words ?? '0';
}

function divided(top: number, bottom: number, { game, force, at }: Scope, words: () => string): number {
  if (bottom !== 0) return top / bottom;
  if (at) game.problems.error('impossible', at, msg`A rule divides by ${words()}, which is 0 here.`, force);
  return 0;
}

function arithmetic(
  tree: TreeOf<'operation'>,
  operator: Arithmetic,
  left: Formula,
  right: Formula,
  words: FormulaWords,
): Formula {
  const [a, b] = [left, right].map((part) => ofType(part, 'number').value as (scope: Scope) => number);
  if (!a || !b) throw new TypeError('An operator has two sides.');
  const divisor = () => words.amount(right.tree, 1);
  const reason = reasonsFor(right.tree, words);
  const values: Record<Arithmetic, Formula['value']> = {
    '+': (scope) => a(scope) + b(scope),
    '-': (scope) => a(scope) - b(scope),
    '*': (scope) => a(scope) * b(scope),
    '/': (scope) => divided(a(scope), b(scope), scope, divisor),
  };
  const isPerModel = operator === '*' && left.tree.kind === 'name' && fold(left.tree.path.join('')) === 'models';
  const timesCondition = operator === '*' && words.isCondition(right.tree);
  const timesChoice = operator === '*' && isCall(right.tree, 'if');
  const product = (scope: Scope): Wording => {
    // "1 model × ..." says nothing of an individual.
    if (isPerModel && !scope.unit?.warband) return right.working(scope);
    if (timesCondition && b(scope) === 1) return msg`${within(left, scope, BINDING['*'])} (${reason(true)})`;
    if (timesChoice && b(scope) === 1) return within(left, scope, BINDING['*']);
    // "3 cheerleaders × 10000", since a price comes after what it is for.
    if (operator === '*' && left.tree.kind === 'number' && right.tree.kind === 'name')
      return msg`${right.working(scope)} × ${left.working(scope)}`;
    return msg`${within(left, scope, BINDING['*'])} ${SIGNS[operator]} ${within(right, scope, BINDING['*'] + 0.5)}`;
  };
  const formula: Formula = formulaOf(tree, [left, right], {
    value: values[operator],
    working: operator === '+' || operator === '-' ? (scope) => sumInWords(formula, scope) : product,
  });
  return formula;
}

function compares(a: Datum, operator: Comparison, b: Datum): boolean {
  switch (operator) {
    case '=':
      return a === b;
    case '!=':
      return a !== b;
    case '<':
      return a < b;
    case '<=':
      return a <= b;
    case '>':
      return a > b;
    case '>=':
      return a >= b;
  }
}

const comparable = (datum: Datum) => (typeof datum === 'number' ? tidy(datum) : fold(datum) || datum);

/** Something whose `value` is 1 or 0, which a sum shows with the reason. */
export function condition(
  tree: Tree,
  parts: readonly Formula[],
  value: (scope: Scope) => 0 | 1,
  words: FormulaWords,
): Formula {
  const reason = reasonsFor(tree, words);
  return formulaOf(tree, parts, {
    value,
    working: (scope) => (value(scope) ? msg`1 (${reason(true)})` : msg`0 (${reason(false)})`),
  });
}

/** A condition in words, as it reads when it holds and when it does not. Each is worded once. */
export const reasonsFor = (tree: Tree, words: FormulaWords): ((holds: boolean) => string) =>
  memoised((holds: boolean) => words.condition(tree, !holds));

export function operation(tree: TreeOf<'operation'>, left: Formula, right: Formula, words: FormulaWords): Formula {
  const { operator } = tree;
  const [a, b] = [left.value, right.value];
  const test = (value: (scope: Scope) => 0 | 1) => condition(tree, [left, right], value, words);
  if (operator === 'and') return test((scope) => (isTrue(a(scope)) && isTrue(b(scope)) ? 1 : 0));
  if (operator === 'or') return test((scope) => (isTrue(a(scope)) || isTrue(b(scope)) ? 1 : 0));
  if (!isComparison(operator)) return arithmetic(tree, operator, left, right, words);
  ofType(right, ofType(left, operator === '=' || operator === '!=' ? left.type : 'number').type);
  return test((scope) => (compares(comparable(a(scope)), operator, comparable(b(scope))) ? 1 : 0));
}

/** A figure with its sum, where that says more. */
function shown(formula: Formula, scope: Scope): Wording {
  const value = formula.type === 'number' ? tidy(numberOf(formula, scope)) : formula.value(scope) || 'none';
  const plain = (formula.tree.kind !== 'call' && formula.tree.kind !== 'operation') || isCall(formula.tree, 'if');
  const working = plain || formula.type === 'text' ? undefined : formula.working(scope);
  return working === undefined || value === 0 ? String(value) : msg`${value} (${working})`;
}

/** Why a condition is false, with the figures that make it so. */
export function whyNot(formula: Formula, scope: Scope, words: FormulaWords): Wording {
  const { tree, parts } = formula;
  const [left, right] = parts;
  if (tree.kind !== 'operation' || !left || !right) return words.condition(tree, true);
  if (tree.operator === 'and') return whyNot(isTrue(left.value(scope)) ? right : left, scope, words);
  if (tree.operator === 'or') return msg`${whyNot(left, scope, words)}, and ${whyNot(right, scope, words)}`;
  if (!isComparison(tree.operator) || left.type === 'text') return words.condition(tree, true);
  const limit =
    right.tree.kind === 'name' ? resultWith(numberOf(right, scope), words.amount(right.tree)) : shown(right, scope);
  const fault = faultInWords(tree.operator);
  if (left.tree.kind === 'number') return msg`${shown(left, scope)} ${fault} ${limit}`;
  return msg`${words.amount(left.tree, 1)} is ${shown(left, scope)}, which ${fault} ${limit}`;
}
