import * as z from 'zod';
import { itemAt } from '../collections.ts';
import { LIMITS } from '../limits.ts';
import { once } from '../memoise.ts';
import { msg, quoted } from '../message.ts';
import { counted } from '../words.ts';
import { type Decoder, Decoding, REFUSED } from './decoding.ts';
import type { Schema } from './inspect.ts';
import { defaultOf, descriptionOf, isRequired, notesOn, unwrapped } from './inspect.ts';
import { NO_LEAGUES, qualifierSchema } from './leagues.ts';
import {
  asList,
  colonAdvice,
  isListed,
  isQualifierNode,
  listedAsMapping,
  namesAsMapping,
  repeated,
  strayKeyAdvice,
} from './loose-forms.ts';
import { fold } from './names.ts';
import { located } from './origin.ts';
import { wordFinder } from './scalars.ts';
import { didYouMean, suggestion } from './suggestions.ts';
import { addPair, emptyMapping, isContainer, type List, type Mapping, type Node, textOf } from './yaml.ts';

type Dictionary = Record<string, unknown>;
const asDictionary = (base: unknown) => (typeof base === 'object' && base !== null ? (base as Dictionary) : undefined);

/** A value that is only a comment is empty too, unless text could start with that `#`. */
const isEmpty = (node: Node, text: boolean) => node === null || (!text && textOf(node) === '');

const isRead = (value: unknown) => value !== undefined && value !== REFUSED;

const takesText = (schema: Schema) => unwrapped(schema) instanceof z.ZodString;

/** `none` takes away what settings inherit. */
const isNone = (node: Node) => typeof node === 'string' && fold(node) === 'none';

function lengthBounds(schema: z.ZodArray) {
  const bounds: { minimum: number; maximum: number } = { minimum: 0, maximum: LIMITS.items };
  for (const check of schema.def.checks ?? []) {
    const { def } = (check as z.core.$ZodChecks)._zod;
    if (def.check === 'min_length') bounds.minimum = def.minimum;
    if (def.check === 'max_length') bounds.maximum = def.maximum;
    if (def.check === 'length_equals') bounds.minimum = bounds.maximum = def.length;
  }
  return bounds;
}

const refuseSize = (node: List | Mapping, most: number, label: string, decoding: Decoding) =>
  decoding.refuse('too-large', node.start, msg`${label} holds at most ${counted(most, 'item')}.`);

const tooMany = (node: List | Mapping, most: number, label: string, decoding: Decoding) =>
  node.values.length > most && refuseSize(node, most, label, decoding);

/** The decoders of records, mappings, lists and steps, given the way to decode what they hold. */
export function containerDecoders(decoderOf: (schema: z.core.$ZodType) => Decoder) {
  function record(schema: z.ZodObject): Decoder {
    const notes = notesOn(schema);
    const keys = Object.keys(schema.shape);
    const findKey = wordFinder(keys, notes);
    const fields = new Map(
      Object.entries<z.core.$ZodType>(schema.shape).map(([key, field]) => {
        const fallback = defaultOf(field);
        return [
          key,
          {
            key,
            label: `"${key}"`,
            field,
            fallback,
            text: takesText(field),
            removable: !isRequired(field) && key !== 'cap',
            decode: decoderOf(field),
          },
        ];
      }),
    );
    const { catchall } = schema.def;
    const decodeOther = catchall && !(catchall instanceof z.ZodNever) ? decoderOf(catchall) : undefined;
    const needed = [...fields.values()].filter(({ field }) => isRequired(field));

    return (node, offset, label, decoding, base) => {
      const mapping = isContainer(node) ? node : emptyMapping(decoding.lines, offset);
      const bare = !isContainer(node) && !isEmpty(node, false);
      if (mapping.kind === 'list' || (bare && !notes.shorthand)) {
        const example = keys.length > 0 ? `, such as "${keys[0]}: ..."` : '';
        return decoding.refuse('bad-value', offset, msg`${label} must be keys with values${example}.`);
      }
      if (bare) addPair(mapping, notes.shorthand ?? '', offset, node, offset);
      if (tooMany(mapping, LIMITS.items, label, decoding)) return REFUSED;

      const result: Dictionary = base === undefined ? {} : { ...asDictionary(base) };
      const problemsBefore = decoding.problems.length;
      for (let index = 0; index < mapping.keys.length; index++) {
        const typed = itemAt(mapping.keys, index);
        const known = fields.get(typed) ?? fields.get(findKey(typed) ?? '');
        const child = mapping.values[index] ?? null;
        const at = mapping.offsets[index] ?? offset;
        if (!known && decodeOther && !mapping.colonless?.includes(index) && !(typed in Object.prototype)) {
          const first = mapping.keys.findIndex((other) => fold(other) === fold(typed));
          if (first < index) repeated(mapping, index, first, decoding);
          const value = isEmpty(child, true) ? REFUSED : decodeOther(child, at, `"${typed}"`, decoding);
          if (value !== REFUSED) result[typed] = value;
          continue;
        }
        if (!known) {
          const advice = notes.leagueKeys?.includes(fold(typed))
            ? NO_LEAGUES
            : (strayKeyAdvice(mapping, index) ?? suggestion(typed, keys));
          decoding.refuse(
            'unknown-key',
            mapping.keyOffsets[index] ?? offset,
            msg`${quoted(typed)} is not a key here.${advice}`,
          );
          continue;
        }
        const { key } = known;
        mapping.keys[index] = key;
        const first = mapping.keys.indexOf(key);
        if (first < index) repeated(mapping, index, first, decoding);
        const advice = child === null && known.fallback === undefined && colonAdvice(mapping, index);
        if (advice)
          decoding.refuse(
            'bad-value',
            mapping.keyOffsets[index] ?? offset,
            msg`${quoted(typed)} has no value.${advice}`,
          );
        if (first < index || isEmpty(child, known.text)) continue;
        if (known.removable && result[key] !== undefined && isNone(child)) {
          delete result[key];
          continue;
        }
        const value = known.decode(child, at, known.label, decoding, result[key] ?? known.fallback);
        if (value !== REFUSED) result[key] = value;
      }

      let whole = true;
      const misread = decoding.problems.length > problemsBefore;
      for (const { key, field, fallback } of needed) {
        result[key] ??= fallback;
        if (result[key] !== undefined) continue;
        whole = false;
        // A key that was refused or misspelt has been reported already.
        if (misread && (mapping.keys.includes(key) || mapping.keys.some((typed) => !fields.has(typed)))) continue;
        const about = descriptionOf(field);
        decoding.refuse('missing', mapping.start, msg`${label} needs ${quoted(key)}.${about && ' '}${about}`);
      }
      return whole ? located(result, mapping) : REFUSED;
    };
  }

  function mapping(schema: z.ZodRecord): Decoder {
    const { names, named, listed, qualifiers, most = LIMITS.items } = notesOn(schema);
    const decodeKey = decoderOf(schema.keyType);
    // Most of the rule language is such values, and most campaigns have none.
    const valueDecoder = once(() => decoderOf(schema.valueType));
    const text = takesText(schema.valueType);
    return (node, offset, label, decoding, base) => {
      const asListed = listed === undefined ? undefined : listedAsMapping(node, offset, listed, decoding);
      const typed = asListed ?? (isContainer(node) && node.kind === 'mapping' ? node : undefined);
      const source =
        typed ??
        (names ? namesAsMapping(asList(node, offset, decoding, true), label, decoding, qualifiers) : undefined);
      if (!source)
        return decoding.refuse('bad-value', offset, msg`${label} must be names with values, as "name: value".`);
      if (tooMany(source, most, label, decoding)) return REFUSED;

      const result: Dictionary = Object.create(null);
      if (base) Object.assign(result, base);
      // A list takes the place of the club's own, and adds to a rulebook's.
      if (asListed) for (const key of Object.keys(result)) if (!decoding.fromRulebook.has(key)) delete result[key];
      const inherited = base === undefined ? undefined : new Map(Object.keys(result).map((key) => [fold(key), key]));
      const seen = source.keys.length > 1 ? new Map<string, number>() : undefined;
      const keyLabel = `A key of ${label}`;
      source.keys.forEach((typedKey, index) => {
        const keyOffset = source.keyOffsets[index] ?? offset;
        const stray = names ? undefined : (strayKeyAdvice(source, index) ?? colonAdvice(source, index));
        const read = stray
          ? decoding.refuse('unknown-key', keyOffset, msg`${quoted(typedKey)} has no value.${stray}`)
          : decodeKey(typedKey, keyOffset, keyLabel, decoding);
        if (typeof read !== 'string') return;
        const folded = fold(read) || read;
        const key = inherited?.get(folded) ?? read;
        const first = seen?.get(folded);
        if (first !== undefined) {
          repeated(source, index, first, decoding);
          return;
        }
        seen?.set(folded, index);
        source.keys[index] = key;
        const child = source.values[index] ?? null;
        if (isEmpty(child, text) && !names) return;
        const at = source.offsets[index] ?? keyOffset;
        if (isNone(child) && (named || key in result)) {
          if (!(key in result))
            decoding.refuse(
              'unknown-name',
              keyOffset,
              msg`There is no ${quoted(key)} to remove.${didYouMean(key, Object.keys(result))}`,
            );
          delete result[key];
          return;
        }
        if (qualifiers && !typed && isListed(key) && isQualifierNode(child)) {
          const before = decoding.problems.length;
          const qualifier = decoderOf(qualifierSchema)(child, at, `This item of ${label}`, decoding);
          if (decoding.problems.length === before) result[key] = qualifier;
          return;
        }
        const decodeValue = valueDecoder();
        let value = decodeValue(child, at, `"${key}"`, decoding, result[key]);
        // Whoever is named still takes part, so that his name is checked and nothing seems to be missing.
        if (value === REFUSED && names) value = decodeValue(null, at, key, new Decoding(decoding.lines));
        if (value !== REFUSED) result[key] = value;
      });
      if (inherited && Object.keys(result).length > most) return refuseSize(source, most, label, decoding);
      return located(result, source);
    };
  }

  function list(schema: z.ZodArray): Decoder {
    const decodeItem = decoderOf(schema.element);
    const { minimum, maximum } = lengthBounds(schema);
    const { adds, commas } = notesOn(schema);
    const split = commas || (!(schema.element instanceof z.ZodUnion) && notesOn(schema.element).form !== 'date');
    return (node, offset, label, decoding, base) => {
      const source = asList(node, offset, decoding, split);
      if (tooMany(source, maximum, label, decoding)) return REFUSED;
      const itemLabel = `This item of ${label}`;
      const read = source.values.map((item, index) =>
        item === null ? undefined : decodeItem(item, source.offsets[index] ?? offset, itemLabel, decoding),
      );
      const inherited: readonly unknown[] = adds && Array.isArray(base) ? base : [];
      if (inherited.length === 0 && read.length >= minimum && read.every(isRead)) return located(read, source);

      const own = read.filter(isRead);
      const kept = inherited.filter((name) => !own.some((item) => fold(String(item)) === fold(String(name))));
      const offsets = [...kept.map(() => offset), ...source.offsets.filter((_, index) => isRead(read[index]))];
      if (offsets.length >= minimum) return located([...kept, ...own], { ...source, offsets });
      return read.includes(REFUSED)
        ? REFUSED
        : decoding.refuse('bad-value', offset, msg`${label} needs ${counted(minimum, 'item')}.`);
    };
  }

  function step(schema: z.ZodUnion): Decoder {
    const options = schema.options.filter((option) => option instanceof z.ZodObject);
    const byVerb = new Map(options.map((option) => [itemAt(Object.keys(option.shape), 0), option]));
    const keysOf = new Map(options.map(({ shape }) => [Object.keys(shape)[0], Object.keys(shape)]));
    const verbs = [...byVerb.keys()];
    const findVerb = wordFinder(verbs, notesOn(schema));
    return (node, offset, _label, decoding) => {
      if (!isContainer(node) || node.kind === 'list') {
        return decoding.refuse('bad-value', offset, 'A step is a verb and its facts, such as { retire: Voss }.');
      }
      // One step's verb may be a plain key of another, as `roll` is of a recovery.
      const found = node.keys.map(findVerb).filter((verb) => verb !== undefined);
      const verb = found.find((one) => found.every((other) => keysOf.get(one)?.includes(other))) ?? found[0];
      const typed = node.keys[0] ?? '';
      const option = byVerb.get(verb ?? '');
      const value = option && decoderOf(option)(node, offset, `This "${verb}" step`, decoding);
      if (value !== undefined) return value === REFUSED ? value : Object.assign(value as Dictionary, { verb });
      const advice = suggestion(typed, verbs) || ` Use one of: ${verbs.join(', ')}.`;
      return decoding.refuse(
        'unknown-key',
        node.keyOffsets[0] ?? offset,
        msg`${quoted(typed)} is not a step here.${advice}`,
      );
    };
  }

  return { record, mapping, list, step };
}
