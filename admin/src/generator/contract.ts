import type { Change, ResourceContract } from '@hangil/shared/http/resource';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import { type ResourceName, type Resources, resources } from '@hangil/shared/resources';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import { type FieldErrors, type Resolver, get, set } from 'react-hook-form';
import * as z from 'zod';
import type { Described, StoredRow } from './definition';

const contractOf = (name: ResourceName): ResourceContract => resources[name];

type Allowing<Wanted extends Change> = {
  [Name in ResourceName]: Resources[Name] extends { without: (infer Missing)[] }
    ? Wanted extends Missing
      ? never
      : Name
    : Name;
}[ResourceName];

/** It narrows the name, so only the resources that allow a change need its wording. */
export function allows<Wanted extends Change>(
  name: ResourceName,
  change: Wanted,
): name is Allowing<Wanted> {
  return !contractOf(name).without?.includes(change);
}

export function isSortable(name: ResourceName, field: string): boolean {
  return contractOf(name).sortable.includes(field);
}

export const isExportable = (name: ResourceName): boolean => contractOf(name).exportable === true;

export const hasDayRange = (name: ResourceName): boolean => 'from' in contractOf(name).filter.shape;

/** A select holds text, where a filter may take true or false. */
export function filterValue(name: ResourceName, field: string, text: string): string | boolean {
  const schema = contractOf(name).filter.shape[field];
  return text !== '' && schema && z.safeParse(schema, true).success ? text === 'true' : text;
}

/** Whether the field's schema takes this value. */
export function accepts(name: ResourceName, field: string, value: unknown): boolean {
  const schema = contractOf(name).input.shape[field];
  return schema !== undefined && z.safeParse(schema, value).success;
}

type Values = Record<string, unknown>;

/** A cleared field is null in a form, and empty or absent in a record. */
const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one ?? '') === JSON.stringify(other ?? '');

/**
 * Validates a form with the contract's schema. Given the stored record, it checks and submits only
 * what differs: a colleague's change to another field survives, and an empty password stays out.
 */
export function resolverFor(
  { name, sections }: Pick<Described<StoredRow>, 'name' | 'sections'>,
  stored: Values | undefined,
  wording: CommonMessages['validation'],
): Resolver<Values> {
  const { input } = contractOf(name);
  const schema = stored ? input.partial() : input;
  const specs = sections.flatMap(({ fields }) => fields);
  return (values) => {
    const differs = (field?: string): boolean =>
      field !== undefined && !same(values[field], stored?.[field]);
    const changes = Object.entries(values).filter(
      ([field]) => differs(field) || differs(specs.find((spec) => spec.field === field)?.sentWith),
    );
    const result = schema.safeParse(Object.fromEntries(changes));
    if (result.success) return { values: result.data, errors: {} };

    const errors: FieldErrors = {};
    for (const [path, message] of Object.entries(fieldErrors(result.error.issues, wording))) {
      // Zod's complaint about a select left empty is a list of stored values.
      const empty = same(get(values, path), '');
      set(errors, path, { type: 'schema', message: empty ? wording.required : message });
    }
    return { values: {}, errors };
  };
}
