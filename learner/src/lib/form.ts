import { RequestError } from '@hangil/shared/http/request-error';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import { useMutation } from '@tanstack/react-query';
import type { BaseSyntheticEvent } from 'react';
import {
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Path,
  set,
  useForm,
  type UseFormReturn,
} from 'react-hook-form';
import type { ErrorCode } from '@hangil/shared/http/error-codes';
import type * as z from 'zod';
import { commonWording } from './i18n/i18n';

interface Options<Values extends FieldValues> {
  schema: z.ZodType<Values, Values>;
  initial: DefaultValues<Values>;
  send: (values: Values) => Promise<void>;
  /** The field that each of the server's refusals is about. */
  blame?: Partial<Record<ErrorCode, Path<Values>>>;
  /** What the form says when the request itself went wrong. The toast gives the cause. */
  failed?: string;
}

export interface ServerForm<Values extends FieldValues> {
  fields: UseFormReturn<Values>;
  onSubmit: (event: BaseSyntheticEvent) => Promise<unknown>;
  sending: boolean;
  /** A refusal that belongs to no one field. */
  problem: string | undefined;
}

/** A form that is checked by its schema, then by the server, and keeps what was typed. */
export function useServerForm<Values extends FieldValues>({
  schema,
  initial,
  send,
  blame = {},
  failed,
}: Options<Values>): ServerForm<Values> {
  const fields = useForm<Values>({
    defaultValues: initial,
    resolver(values) {
      const result = schema.safeParse(values);
      if (result.success) return { values: result.data, errors: {} };
      const errors: FieldErrors<Values> = {};
      const messages = fieldErrors(result.error.issues, commonWording().validation);
      for (const [name, message] of Object.entries(messages))
        set(errors, name, { type: 'schema', message });
      return { values: {}, errors };
    },
  });
  const isField = (name: string): name is Path<Values> => name in fields.getValues();

  function mark(error: Error): void {
    if (!(error instanceof RequestError) || error.status === 0 || error.status >= 500) {
      return fields.setError('root', { message: failed ?? error.message });
    }
    const blamed = Object.entries(blame).find(([code]) => code === error.code)?.[1];
    const marks = Object.entries(blamed ? { [blamed]: error.message } : error.errors);
    for (const [name, message] of marks) {
      if (isField(name)) fields.setError(name, { message }, { shouldFocus: true });
    }
    if (!marks.some(([name]) => isField(name))) fields.setError('root', { message: error.message });
  }

  const { mutateAsync, isPending } = useMutation({ mutationFn: send });
  return {
    fields,
    onSubmit: fields.handleSubmit((values) =>
      isPending ? undefined : mutateAsync(values).catch(mark),
    ),
    sending: isPending,
    problem: fields.formState.errors.root?.message,
  };
}
