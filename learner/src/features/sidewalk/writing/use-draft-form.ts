import { useEffect, useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { useAuth } from '../../../lib/auth';
import { type DraftPlace, dropDraft, keepDraft, readDraft } from '../../../lib/drafts';
import { type ServerForm, useServerForm } from '../../../lib/form';

interface Options<Values> {
  place: string;
  /** What may be sent, and what a stored draft must look like. */
  schema: z.ZodType<Values, Values>;
  draftSchema: z.ZodType<DefaultValues<Values>>;
  initial: DefaultValues<Values>;
  failed: string;
  send: (values: Values) => Promise<void>;
}

export interface DraftForm<Values extends FieldValues> extends ServerForm<Values> {
  hasDraft: () => boolean;
  discard: () => void;
}

/** Whether the form at `place` is open. It starts so when a draft is waiting there. */
export function useOpenForm(place: string): [boolean, (open: boolean) => void] {
  const { user } = useAuth();
  return useState(() => readDraft({ userId: user?.id, place }) !== undefined);
}

/** A form that keeps what is typed on this device until it is sent or discarded. */
export function useDraftForm<Values extends FieldValues>(
  options: Options<Values>,
): DraftForm<Values> {
  const { place, schema, draftSchema, initial, failed, send } = options;
  const { user } = useAuth();
  // Fixed at the start: when a login expires, its text must not become the next visitor's.
  const [where] = useState<DraftPlace>({ userId: user?.id, place });
  const [stored] = useState(() => draftSchema.safeParse(readDraft(where)).data);
  const form = useServerForm<Values>({
    schema,
    failed,
    initial: stored ?? initial,
    async send(values) {
      await send(values);
      discard();
    },
  });
  function discard(): void {
    form.fields.reset(initial);
    dropDraft(where);
  }

  const untouched = JSON.stringify(initial);
  const { subscribe } = form.fields;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) =>
          JSON.stringify(values) === untouched ? dropDraft(where) : keepDraft(where, values),
      }),
    [subscribe, untouched, where],
  );
  return { ...form, discard, hasDraft: () => readDraft(where) !== undefined };
}
