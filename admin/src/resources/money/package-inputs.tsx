import { PACKAGE_TYPES, type PackageType, USUAL_DAYS } from '@hangil/shared/billing/constants';
import { priceFor, pricePerDay } from '@hangil/shared/billing/prices';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { SelectField } from '../../components/select-field';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { MoneyInput, WholeInput } from '../../generator/inputs/whole-input';
import { useWording } from '../../providers/wording';
import { Money } from './labels';

interface Draft {
  type: PackageType;
  durationDays: number | null;
  price: number | null;
  extraLanguagePrice: number | null;
}

const hasOwnLength = (type: PackageType): boolean => type === 'trial' || type === 'forever';

export function PackageTypeInput(props: InputProps): ReactNode {
  const { common } = useWording();
  const { setValue } = useFormContext<Draft>();
  const { onChange, ...field } = useTextField(props);
  return (
    <SelectField
      {...field}
      options={PACKAGE_TYPES.map((type) => [type, common.packageTypes[type]] as const)}
      onChange={(chosen) => {
        const type = PACKAGE_TYPES.find((one) => one === chosen);
        onChange(chosen);
        if (type) setValue('durationDays', USUAL_DAYS[type], { shouldDirty: true });
      }}
    />
  );
}

export function PackageDaysInput(props: InputProps): ReactNode {
  const type = useWatch<Draft, 'type'>({ name: 'type' });
  return hasOwnLength(type) ? null : <WholeInput {...props} />;
}

function PricePreview(): ReactNode {
  const { t, formatNumber } = useWording();
  const { type = 'monthly', durationDays, price, extraLanguagePrice } = useWatch<Draft>();
  if (!price || type === 'trial') return null;
  const days = (!hasOwnLength(type) && durationDays) || USUAL_DAYS[type];
  const prices = { price, extraLanguagePrice: extraLanguagePrice || 0 };
  return (
    <Table size="small" aria-label={t('money.preview')} sx={{ '& tr > *': { px: 0.5, py: 1 } }}>
      <TableHead>
        <TableRow>
          <TableCell>{t('fields.languages')}</TableCell>
          <TableCell align="right">{t('money.learnerPays')}</TableCell>
          {days && <TableCell align="right">{t('money.perDay')}</TableCell>}
        </TableRow>
      </TableHead>
      <TableBody>
        {LANGUAGES.map((language, at) => {
          const total = priceFor(prices, at + 1);
          const daily = pricePerDay(total, days);
          return (
            <TableRow key={language}>
              <TableCell component="th" scope="row">
                {formatNumber(at + 1)}
              </TableCell>
              <TableCell align="right">
                <Money amount={total} />
              </TableCell>
              {daily !== null && (
                <TableCell align="right">
                  <Money amount={daily} />
                </TableCell>
              )}
            </TableRow>
          );
        })}
      </TableBody>
    </Table>
  );
}

/** The last of the prices, with what they all come to. */
export function ExtraPriceInput(props: InputProps): ReactNode {
  return (
    <>
      <MoneyInput {...props} />
      <PricePreview />
    </>
  );
}
