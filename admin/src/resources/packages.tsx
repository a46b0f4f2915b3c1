import { USUAL_DAYS } from '@hangil/shared/billing/constants';
import SellOutlined from '@mui/icons-material/SellOutlined';
import type { ReactNode } from 'react';
import { Tag } from '../components/tag';
import { defineResource } from '../generator/define-resource';
import { MoneyInput } from '../generator/inputs/whole-input';
import { shownName } from '../providers/translated';
import { useWording } from '../providers/wording';
import { detailsSection, nameColumn, translationsSection } from './catalogue-fields';
import { Money } from './money/labels';
import { ExtraPriceInput, PackageDaysInput, PackageTypeInput } from './money/package-inputs';

function OnSale({ onSale }: { onSale: boolean }): ReactNode {
  const { t } = useWording();
  return (
    <Tag tone={onSale ? 'success' : 'neutral'}>{t(onSale ? 'fields.onSale' : 'money.offSale')}</Tag>
  );
}

function Days({ count }: { count: number | null }): ReactNode {
  const { t } = useWording();
  return count === null ? null : t('money.days', { count });
}

export const packages = defineResource('packages', {
  icon: SellOutlined,
  title: shownName,
  columns: [
    nameColumn,
    { field: 'onSale', render: ({ onSale }) => <OnSale onSale={onSale} /> },
    { field: 'type', choices: 'packageTypes' },
    { field: 'durationDays', render: ({ durationDays }) => <Days count={durationDays} /> },
    { field: 'price', render: ({ price }) => <Money amount={price} /> },
    {
      field: 'extraLanguagePrice',
      labelled: true,
      render: ({ extraLanguagePrice }) => <Money amount={extraLanguagePrice} />,
    },
  ],
  filters: [
    { field: 'type', choices: 'packageTypes' },
    { field: 'onSale', choices: { true: 'fields.onSale', false: 'money.offSale' } },
  ],
  sort: { field: 'price', order: 'ASC' },
  sections: [
    detailsSection,
    {
      title: 'fields.price',
      fields: [
        { field: 'price', input: MoneyInput, hint: 'hints.price' },
        { field: 'extraLanguagePrice', input: ExtraPriceInput },
      ],
    },
    translationsSection,
    {
      title: 'sections.sale',
      aside: true,
      fields: [
        { field: 'type', input: PackageTypeInput },
        { field: 'durationDays', input: PackageDaysInput, hint: 'hints.days', sentWith: 'type' },
        { field: 'onSale', hint: 'hints.onSale' },
      ],
    },
  ],
  defaults: { type: 'monthly', durationDays: USUAL_DAYS.monthly, onSale: true },
});
