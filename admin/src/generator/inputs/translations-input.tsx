import type { ByLanguage } from '@hangil/shared/language/languages';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import type { ComponentType, ReactNode } from 'react';
import { Optional } from '../../components/optional';
import { PanelHint } from '../../components/panel';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';
import { type Bound, partOf, useBound } from './bound';
import { ByLanguageField } from './by-language-input';

const IS_LONG = {
  name: false,
  title: false,
  description: true,
  content: true,
  usage: true,
  body: true,
  explanation: true,
};
type Translated = keyof typeof IS_LONG;
type Translations = Partial<Record<Translated, ByLanguage>>;

interface TranslationFieldsProps {
  fields: readonly Translated[];
  bound: Bound<Translations | undefined>;
}

/** Some fields in the other interface languages, folded away until wanted. */
export function TranslationFields({ fields, bound }: TranslationFieldsProps): ReactNode {
  const { t } = useWording();
  const value = bound.value ?? {};
  const used = fields.some((field) => Object.values(value[field] ?? {}).some(Boolean));
  return (
    <Optional label={t('form.addTranslations')} icon={<TranslateRounded />} used={used}>
      {fields.map((field) => (
        <ByLanguageField
          key={field}
          bound={partOf<Translations, Translated>({ ...bound, value }, field)}
          label={t(`fields.${field}`)}
          legend={t('form.translationsOf', { field: t(`fields.${field}`) })}
          multiline={IS_LONG[field]}
        />
      ))}
    </Optional>
  );
}

export function translationsInputOf(fields: readonly Translated[]): ComponentType<InputProps> {
  return function TranslationsInput({ source, hint }) {
    const bound = useBound<Translations | undefined>(source, undefined);
    return (
      <>
        <PanelHint>{hint}</PanelHint>
        <TranslationFields fields={fields} bound={bound} />
      </>
    );
  };
}
