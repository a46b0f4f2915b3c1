import type { Language } from '@hangil/shared/language/languages';
import type { ReactNode } from 'react';
import { StatusTag } from '../../components/group-labels';
import type { Group, Lookup } from '../../components/groups';
import { Tag } from '../../components/tag';
import { useWording } from '../../providers/wording';

interface Props extends Lookup<Pick<Group, 'language' | 'status'>> {
  /** The course's. */
  language: Language | undefined;
}

/** Why a step's group or exam would be refused, or hidden from learners. */
export function StepWarnings({ record, missing, failed, language }: Props): ReactNode {
  const { t, common } = useWording();
  const unpublished = record && record.status !== 'published';
  return (
    <>
      {record && record.language !== language && (
        <Tag tone="error">{common.languages[record.language]}</Tag>
      )}
      {unpublished && <StatusTag status={record.status} />}
      {missing && <Tag tone="error">{t('course.missing')}</Tag>}
      {(unpublished || missing) && <span>{t('course.hidden')}</span>}
      {failed && !record && <span>{t('course.unknown')}</span>}
    </>
  );
}
