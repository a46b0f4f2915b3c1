import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Tag } from '../../../components/tag';
import { useWording } from '../../../providers/wording';
import { mailQuery } from '../queries';

export function MailState(): ReactNode {
  const { t } = useWording();
  const { data } = useQuery(mailQuery);
  if (!data) return null;
  if (data.failing) return <Tag tone="error">{t('settings.mail.failing')}</Tag>;
  if (data.source === 'none') return <Tag tone="warning">{t('settings.mail.notSent')}</Tag>;
  return <Tag tone="success">{t('settings.mail.setUp')}</Tag>;
}
