import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import type { Step } from './store/plan-group';

export function presentStep({ entry, content, outcome }: Step): WordImportReport['rows'][number] {
  const { word, meanings, partOfSpeech, pronunciation, example, exampleTranslations } = content;
  const { conjugationClass, hanja, hanViet, falseFriend } = content;
  return {
    line: entry.line,
    ...(entry.sheet && { sheet: entry.sheet }),
    word,
    meanings,
    partOfSpeech,
    ...(pronunciation && { pronunciation }),
    ...(example && { example }),
    ...(Object.keys(exampleTranslations).length > 0 && { exampleTranslations }),
    ...(conjugationClass && { conjugationClass }),
    ...(hanja && { hanja }),
    ...(hanViet && { hanViet }),
    ...(Object.keys(falseFriend).length > 0 && { falseFriend }),
    ...(entry.lesson && { lesson: entry.lesson }),
    outcome,
  };
}
