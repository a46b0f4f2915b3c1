import type { RecordOf } from '@hangil/shared/resources';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { type Named, shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';

const inLine = { display: 'inline-flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' };

export function ClassName({ name, archived }: RecordOf<'classes'>): ReactNode {
  const { t } = useWording();
  return (
    <Box component="span" sx={inLine}>
      <span>
        <UserText>{name}</UserText>
      </span>
      {archived && <Tag tone="neutral">{t('classes.archived')}</Tag>}
    </Box>
  );
}

export function MemberCount({ members, withoutPlan }: RecordOf<'classes'>): ReactNode {
  const { t } = useWording();
  return (
    <Box component="span" sx={inLine}>
      {t('classes.memberCount', { count: members })}
      {withoutPlan > 0 && (
        <Tag tone="neutral">{t('classes.withoutPlan', { count: withoutPlan })}</Tag>
      )}
    </Box>
  );
}

export function ToMark({ toMark: count }: RecordOf<'classes'>): ReactNode {
  const { t } = useWording();
  return count > 0 && <Tag tone="warning">{t('classes.toMark', { count })}</Tag>;
}

export function ContentName(record: Named & { classOnly: boolean }): ReactNode {
  const { t } = useWording();
  return (
    <Box component="span" sx={inLine}>
      <span>
        <UserText>{shownName(record)}</UserText>
      </span>
      {record.classOnly && <Tag tone="info">{t('fields.classOnly')}</Tag>}
    </Box>
  );
}

export function KindName({ kind }: RecordOf<'assignments'>): ReactNode {
  return useWording().t(`assigning.kinds.${kind}`);
}

const TONES = { scheduled: 'info', open: 'success', due: 'neutral', withdrawn: 'error' } as const;

export function AssignmentState({ available, state }: RecordOf<'assignments'>): ReactNode {
  const { t } = useWording();
  const shown = available ? state : 'withdrawn';
  return <Tag tone={TONES[shown]}>{t(`assigning.states.${shown}`)}</Tag>;
}
