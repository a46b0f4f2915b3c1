import { MAX_COMMENT_LENGTH } from '@hangil/shared/sidewalk/constants';
import { text } from '@hangil/shared/validation/fields';
import { type ReactNode, useEffect } from 'react';
import * as z from 'zod';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { ProseField } from './prose-field';
import { useDraftForm } from './use-draft-form';
import { WritingForm } from './writing-form';

const draftSchema = z.object({ body: z.string() });
const schema = z.object({ body: text(1, MAX_COMMENT_LENGTH) });

interface Props {
  place: string;
  label: string;
  /** The text being edited. */
  before?: string;
  /** The comment that is being answered or edited. */
  commentId?: string;
  send: (body: string) => Promise<void>;
  onCancel?: () => void;
}

export function CommentForm({ place, label, before = '', send, ...frame }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const form = useDraftForm<z.output<typeof schema>>({
    place,
    schema,
    draftSchema,
    initial: { body: before },
    failed: t(before ? 'write.saveFailed' : 'comments.addFailed'),
    send: ({ body }) => send(body),
  });
  // One that opens by itself, to show a draft, does not take the focus.
  const askedFor = frame.commentId !== undefined && !form.hasDraft();
  const { setFocus } = form.fields;
  useEffect(() => {
    if (askedFor) setFocus('body');
  }, [askedFor, setFocus]);
  return (
    <WritingForm form={form} action={t(before ? 'write.save' : 'write.send')} {...frame}>
      <ProseField form={form} name="body" label={label} rows={2} />
    </WritingForm>
  );
}
