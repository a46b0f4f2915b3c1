import { ABUSE_REASONS } from '@hangil/shared/sidewalk/constants';
import { sidewalkContract } from '@hangil/shared/sidewalk/contract';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Choices } from '../../components/choices';
import { Dialog } from '../../components/dialog';
import { Form } from '../../components/form/form';
import { api } from '../../lib/api';
import { useServerForm } from '../../lib/form';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';
import { ProseField } from './writing/prose-field';

interface Props {
  kind: 'posts' | 'comments';
  id: string;
  onClose: () => void;
}

export function ReportDialog({ kind, id, onClose }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const route = `PUT /${kind}/{id}/report` as const;
  const form = useServerForm({
    schema: sidewalkContract[route].body,
    initial: { reason: 'spam', note: '' },
    async send(body) {
      await api(route, { params: { id }, body });
      toast.success(t('report.sent'));
      onClose();
    },
  });
  const { field } = useController({ control: form.fields.control, name: 'reason' });
  return (
    <Dialog title={t(`report.${kind}`)} onClose={onClose}>
      <Form form={form} action={t('report.send')}>
        <Choices
          label={t('report.reason')}
          choices={ABUSE_REASONS.map((value) => ({ value, label: t(`report.reasons.${value}`) }))}
          value={field.value}
          onChange={field.onChange}
        />
        <ProseField form={form} name="note" label={t('report.note')} rows={2} />
      </Form>
    </Dialog>
  );
}
