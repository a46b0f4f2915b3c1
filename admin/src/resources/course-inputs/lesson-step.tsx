import { FormControlLabel, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { TranslationFields } from '../../generator/inputs/translations-input';
import { translated } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { ActivityList } from './activity-list';
import { StepItem, type StepProps } from './step-item';

export function LessonStep({ step, order, menu }: StepProps): ReactNode {
  const { t } = useWording();
  const { value } = step;
  if (value.kind !== 'lesson') return null;
  const lesson: Bound<typeof value> = { ...step, value };
  const { title, body, activities = [], free = false } = value;
  return (
    <StepItem
      step={step}
      menu={menu}
      order={{ ...order, warning: body ? t('course.removeLesson') : undefined }}
      title={translated('title', value)}
      complete={Boolean(title && body)}
      facts={free && <Tag tone="info">{t('group.free')}</Tag>}
    >
      <BoundText required bound={partOf(lesson, 'title')} label={t('fields.title')} />
      <BoundText
        required
        multiline
        minRows={5}
        bound={partOf(lesson, 'body')}
        label={t('fields.body')}
        hint={t('hints.body')}
      />
      <TranslationFields fields={['title', 'body']} bound={partOf(lesson, 'translations')} />
      <ActivityList bound={{ ...partOf(lesson, 'activities'), value: activities }} />
      <FormControlLabel
        label={t('course.freeLesson')}
        control={
          <Switch
            checked={free}
            onChange={(_, checked) => step.onChange({ ...value, free: checked })}
            slotProps={{ input: { role: 'switch' } }}
          />
        }
      />
    </StepItem>
  );
}
