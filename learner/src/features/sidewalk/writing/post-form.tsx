import { MAX_POST_LENGTH, MAX_TITLE_LENGTH } from '@hangil/shared/sidewalk/constants';
import type { PostInput, ShownPost } from '@hangil/shared/sidewalk/contract';
import { text } from '@hangil/shared/validation/fields';
import { type ReactNode, useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { SelectField } from '../../../components/select-field';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useTopics } from '../queries';
import { PicturePicker } from './picture-picker';
import { ProseField } from './prose-field';
import { useDraftForm } from './use-draft-form';
import { WritingForm } from './writing-form';

const draftSchema = z.object({
  title: z.string(),
  body: z.string(),
  topicId: z.string(),
  pictures: z.array(z.object({ id: z.string(), url: z.string() })),
});
const schema = draftSchema.extend({
  title: text(1, MAX_TITLE_LENGTH),
  body: text(1, MAX_POST_LENGTH),
});

interface Props {
  place: string;
  /** The post being edited, or the topic that a new one starts in. */
  post?: ShownPost;
  startTopicId?: string;
  send: (input: PostInput) => Promise<void>;
  onCancel: () => void;
}

export function PostForm({ place, post, startTopicId = '', send, onCancel }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const topics = useTopics();
  const [uploading, setUploading] = useState(false);
  const [initial] = useState({
    title: post?.title ?? '',
    body: post?.body ?? '',
    topicId: post?.topic?.id ?? startTopicId,
    pictures: post?.pictures ?? [],
  });
  const form = useDraftForm<z.output<typeof schema>>({
    place,
    schema,
    draftSchema,
    initial,
    failed: t(post ? 'write.saveFailed' : 'share.failed'),
    send: ({ topicId, pictures, ...words }) =>
      send({ ...words, topicId: topicId || null, pictureIds: pictures.map(({ id }) => id) }),
  });
  const { control, setValue, getValues, setFocus, formState } = form.fields;
  const [topicId, pictures] = useWatch({ control, name: ['topicId', 'pictures'] });
  useEffect(() => setFocus('title'), [setFocus]);
  const topicProblem = formState.errors.topicId?.message;

  return (
    <WritingForm
      form={{ ...form, problem: form.problem ?? topicProblem }}
      action={t(post ? 'write.save' : 'write.publish')}
      busy={uploading}
      onCancel={onCancel}
    >
      <ProseField form={form} name="title" label={t('write.title')} />
      <ProseField form={form} name="body" label={t('write.body')} rows={4} />
      {(topics.length > 0 || topicId) && (
        <SelectField
          label={t('write.topic')}
          any={t('write.noTopic')}
          choices={{
            // A draft can outlive its topic, which must still be possible to take off.
            ...(topicId && { [topicId]: '…' }),
            ...Object.fromEntries(topics.map(({ id, name }) => [id, name])),
          }}
          value={topicId}
          onChange={(id) => setValue('topicId', id)}
        />
      )}
      <PicturePicker
        pictures={pictures}
        onChange={(change) => setValue('pictures', change(getValues('pictures')))}
        uploading={uploading}
        onUploading={setUploading}
      />
    </WritingForm>
  );
}
