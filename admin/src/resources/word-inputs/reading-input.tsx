import { hanjaIn, type Root, rootsOf } from '@hangil/shared/korean/hanja';
import { isVietnameseSyllable, syllablesIn } from '@hangil/shared/vocabulary/word-rules';
import { Box, Button, FormHelperText, FormLabel, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { Tag } from '../../components/tag';
import { useDebounced } from '../../components/use-debounced';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { ReadingRow } from './reading-row';
import { useWordForm } from './use-word-form';

function useSuggestions(roots: Root[]): { lists: string[][]; failed: boolean; loading: boolean } {
  const hanja = roots.map(({ character }) => character).join('');
  const word = roots.map(({ syllable }) => syllable).join('');
  const settled = useDebounced(hanja + word) === hanja + word;
  const { data, isError, isPending } = useQuery({
    queryKey: ['hanja-readings', hanja, word],
    queryFn: () => api('GET /admin/hanja-readings', { query: { hanja, word } }),
    enabled: settled,
    staleTime: Infinity,
  });
  const lists = data?.characters.map(({ readings }) => readings) ?? [];
  return { lists, failed: isError, loading: isPending };
}

function Readings({ roots, ...props }: InputProps & { roots: Root[] }): ReactNode {
  const { t } = useWording();
  const id = useId();
  const field = useTextField(props);
  const { lists, failed, loading } = useSuggestions(roots);
  // The form's one text cannot say which of its syllables is being retyped.
  const [draft, setDraft] = useState<string[]>();
  const suggested = roots.map((_, at) => lists[at]?.[0] ?? '');
  const shown = draft ?? (field.value ? syllablesIn(field.value) : suggested);
  const complete = shown.every(Boolean);
  const confirmed = complete && field.value !== '';

  function accept(readings: string[] | undefined): void {
    setDraft(readings);
    // An unfinished reading goes to the form too, so that saving refuses it instead of losing it.
    field.onChange(readings?.filter(Boolean).join(' ') ?? '');
  }

  function hint(): string {
    if (confirmed) return t('reading.confirmedHint');
    if (failed) return t('reading.failed');
    return t(complete || loading ? 'reading.awaitingHint' : 'reading.incomplete');
  }

  return (
    <Box component="fieldset" aria-describedby={id} sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <FormLabel component="legend" error={field.error} sx={{ p: 0 }}>
        {field.label}
      </FormLabel>
      <Stack spacing={1} sx={{ mt: 0.75 }}>
        {roots.map((root, at) => (
          <ReadingRow
            key={at}
            root={root}
            value={shown[at] ?? ''}
            suggestions={lists[at] ?? []}
            invalid={Boolean(field.error) && !isVietnameseSyllable(shown[at] ?? '')}
            onChange={(reading) => accept(shown.with(at, reading))}
          />
        ))}
      </Stack>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mt: 1.5 }}>
        {complete && (
          <Button
            variant={confirmed ? 'text' : 'outlined'}
            onClick={() => accept(confirmed ? undefined : shown)}
          >
            {confirmed ? t('reading.withdraw') : t('reading.confirm', { reading: shown.join(' ') })}
          </Button>
        )}
        <output>
          <Tag tone={confirmed ? 'success' : 'warning'}>
            {t(confirmed ? 'reading.confirmed' : 'reading.awaiting')}
          </Tag>
        </output>
      </Box>
      <FormHelperText id={id} error={field.error}>
        {field.error ? field.helperText : hint()}
      </FormHelperText>
    </Box>
  );
}

/** Suggestions stay out of the form's value until the teacher confirms, picks or types. */
export function ReadingInput(props: InputProps): ReactNode {
  const { word, hanja } = useWordForm();
  const roots = rootsOf({ word, hanja, hanViet: '' });
  return roots.length > 0 && <Readings key={hanjaIn(hanja).join('')} roots={roots} {...props} />;
}
