import SearchRounded from '@mui/icons-material/SearchRounded';
import { InputBase } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';

const PAUSE_MS = 250;

interface Props {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}

/** Searches when typing pauses. It is never rewritten under the typist, who may be mid-syllable. */
export function SearchField({ label, value, onSearch }: Props): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);
  return (
    <InputBase
      type="search"
      fullWidth
      inputRef={field}
      placeholder={label}
      inputProps={{ 'aria-label': label, maxLength: 100 }}
      startAdornment={<SearchRounded sx={{ mr: 1, color: 'text.secondary' }} />}
      onChange={({ target }) => {
        clearTimeout(timer.current);
        timer.current = setTimeout(() => onSearch(target.value.trim()), PAUSE_MS);
      }}
    />
  );
}
