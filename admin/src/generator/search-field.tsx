import SearchRounded from '@mui/icons-material/SearchRounded';
import { OutlinedInput, useMediaQuery } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDebounced } from '../components/use-debounced';
import { langOf } from '../components/user-text';
import { useWording } from '../providers/wording';

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  const { t } = useWording();
  const narrow = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const [typed, setTyped] = useState(value);
  const settled = useDebounced(typed);
  const sent = useRef(value);
  const search = useEffectEvent(onChange);

  useEffect(() => {
    if (settled === sent.current) return;
    sent.current = settled;
    search(settled);
  }, [settled]);

  // Follows Back and "Clear", but never its own echo, which would break a syllable being typed.
  useEffect(() => {
    if (value === sent.current) return;
    sent.current = value;
    setTyped(value);
  }, [value]);

  return (
    <OutlinedInput
      fullWidth
      type="search"
      placeholder={narrow ? t('list.search') : label}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      startAdornment={<SearchRounded fontSize="small" sx={{ color: 'text.secondary' }} />}
      slotProps={{ input: { 'aria-label': label, maxLength: 100, lang: langOf(typed) } }}
      sx={{ pl: 1.5, '& input': { pl: 1, textOverflow: 'ellipsis' } }}
    />
  );
}
