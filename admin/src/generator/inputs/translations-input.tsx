import type { ByLanguage } from '@hangil/shared/language/languages';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import { Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useRecordContext } from 'react-admin';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';
import { ByLanguageInput } from './by-language-input';

const TRANSLATED = ['name', 'description'] as const;

interface Translated {
  id: string;
  translations: Record<(typeof TRANSLATED)[number], ByLanguage>;
}

/** A name and description in the other interface languages, folded away until wanted. */
export function TranslationsInput({ source }: InputProps): ReactNode {
  const { t } = useWording();
  const stored = useRecordContext<Translated>()?.translations;
  const [wanted, setWanted] = useState(false);
  const translated = TRANSLATED.some((field) => Object.keys(stored?.[field] ?? {}).length > 0);

  return (
    <>
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1 }}>
        {t('hints.translations')}
      </Typography>
      {wanted || translated ? (
        TRANSLATED.map((field) => (
          <ByLanguageInput
            key={field}
            source={`${source}.${field}`}
            label={t(`fields.${field}`)}
            multiline={field === 'description'}
          />
        ))
      ) : (
        <Button
          variant="outlined"
          startIcon={<TranslateRounded />}
          onClick={() => setWanted(true)}
          sx={{ alignSelf: 'flex-start' }}
        >
          {t('form.addTranslations')}
        </Button>
      )}
    </>
  );
}
