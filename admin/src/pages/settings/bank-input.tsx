import { BANKS, bankName } from '@hangil/shared/billing/viet-qr';
import { searchKey } from '@hangil/shared/language/search-key';
import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useWording } from '../../providers/wording';

/** OCB, KienlongBank, MSB and BIDV, of which SePay hears only through a virtual account. */
const NEEDS_VIRTUAL_ACCOUNT = new Set(['970448', '970452', '970426', '970418']);

const BINS = [...new Set(BANKS.map(({ bin }) => bin))];
const compact = (text: string): string => searchKey(text).replaceAll(' ', '');

export function BankInput(input: InputProps): ReactNode {
  const { t } = useWording();
  const { value, onChange, helperText, ...field } = useTextField(input);
  const note = NEEDS_VIRTUAL_ACCOUNT.has(value) && t('paymentSettings.virtualAccount');
  return (
    <Autocomplete
      autoHighlight
      options={!value || BINS.includes(value) ? BINS : [value, ...BINS]}
      value={value || null}
      onChange={(_, bin) => onChange(bin ?? '')}
      getOptionLabel={bankName}
      getOptionKey={(bin) => bin}
      filterOptions={(bins, { inputValue }) =>
        bins.filter((bin) => compact(bankName(bin) + bin).includes(compact(inputValue)))
      }
      noOptionsText={t('paymentSettings.noBank')}
      openText={t('paymentSettings.showBanks')}
      closeText={t('paymentSettings.hideBanks')}
      clearText={t('paymentSettings.clearBank')}
      renderInput={(params) => <TextField {...params} {...field} helperText={helperText ?? note} />}
    />
  );
}
