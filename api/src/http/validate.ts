import type { Endpoint } from '@hangil/shared/http/endpoint';
import type { Request } from 'express';
import { body, matchedData, param, query, type ValidationChain } from 'express-validator';
import * as z from 'zod';
import { AppError, parseOrRefuse } from '../platform/app-error';

type Issue = z.core.$ZodIssue;

// The built-in checks stringify what they are given, so the type is checked first.
const once = (name: string): ValidationChain => query(name).optional().isString().bail();

/** The query fields that mean the same on every route. They leave the gate already converted. */
const QUERY_CHAINS: Record<string, (name: string) => ValidationChain> = {
  page: (name) => once(name).isInt({ max: 1_000_000 }).bail().toInt(),
  perPage: (name) => once(name).isInt().bail().toInt(),
  range: (name) => once(name).isJSON(),
  filter: (name) => once(name).isJSON(),
};

const invalid = (field: string): Issue => ({ code: 'custom', path: [field], message: 'invalid' });

const isIdName = (name: string): boolean => /^id$|Id$/.test(name);

function bodyChain(name: string, schema: z.core.$ZodType): ValidationChain {
  return body(name).custom((value: unknown) => {
    const { error } = z.safeParse(schema, value);
    // What a check throws, other than an Error, becomes the failure's `msg` as it is.
    if (error) throw error.issues.map((issue) => ({ ...issue, path: [name, ...issue.path] }));
    return true;
  });
}

export interface Input<Declared extends Endpoint> {
  params: z.output<Declared['params']>;
  query: z.output<Declared['query']>;
  body: z.output<Declared['body']>;
}

/** Builds a route's gate. Only the declared fields get through it, checked and typed. */
export function gateFor<Declared extends Endpoint>(
  endpoint: Declared,
): (req: Request) => Promise<Input<Declared>> {
  const chains = [
    ...Object.entries(endpoint.params.shape).map(([name, schema]) =>
      isIdName(name)
        ? param(name).custom((value) => z.safeParse(schema, value).success)
        : param(name),
    ),
    ...Object.keys(endpoint.query.shape).map((name) => (QUERY_CHAINS[name] ?? once)(name)),
    ...Object.entries(endpoint.body.shape).map(([name, schema]) => bodyChain(name, schema)),
  ];

  return async (req) => {
    // `q[$ne]=1` arrives as a field of that very name, and ignoring it would answer another question.
    const issues = Object.keys(req.query)
      .map((name) => /^(\w+)\[/.exec(name)?.[1])
      .filter((name) => name !== undefined)
      .map(invalid);
    for (const chain of chains) {
      for (const failure of (await chain.run(req)).array()) {
        // A mangled id names nothing. `failure.value` is never passed on: it may be a password.
        if (failure.type !== 'field' || failure.location === 'params')
          throw new AppError('not_found');
        issues.push(...(Array.isArray(failure.msg) ? failure.msg : [invalid(failure.path)]));
      }
    }
    if (issues.length > 0) throw new AppError('validation_failed', { issues });

    const matched = (location: 'params' | 'query' | 'body'): unknown =>
      Object.fromEntries(
        Object.entries(matchedData(req, { locations: [location] })).filter(
          ([, value]) => value !== undefined,
        ),
      );
    return {
      params: parseOrRefuse<Declared['params']>(endpoint.params, matched('params')),
      query: parseOrRefuse<Declared['query']>(endpoint.query, matched('query')),
      body: parseOrRefuse<Declared['body']>(endpoint.body, matched('body')),
    };
  };
}
