import TaskAltRounded from '@mui/icons-material/TaskAltRounded';
import { Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { OUTCOME_LOOKS, type Reviewed, type Tab, TABS } from './outcomes';
import { ReviewList } from './review-list';
import type { Submitted } from './submitted';

export function Answers({ attempt }: { attempt: Submitted }): ReactNode {
  const t = useNamespace('exams');
  const [tab, setTab] = useState<Tab>('answers');
  const all = attempt.questions.flatMap((question, at) => {
    const review = attempt.result.review[at];
    return review ? { question, review } : [];
  });
  const under = (name: Tab): Reviewed[] =>
    all.filter(({ review }) => name === 'answers' || OUTCOME_LOOKS[review.outcome].tab === name);
  const listed = under(tab);
  return (
    <section>
      <Typography variant="h2">{t('review.title')}</Typography>
      <Tabs
        label={t('review.title')}
        tabs={TABS.map((value) => ({
          value,
          label: `${t(`review.tabs.${value}`)} (${under(value).length})`,
        }))}
        value={tab}
        onChange={setTab}
      >
        {listed.length > 0 ? (
          <ReviewList key={tab} attempt={attempt} listed={listed} />
        ) : (
          <Notice
            icon={<TaskAltRounded />}
            title={t(tab === 'correct' ? 'review.noneRight' : 'review.noneWrong')}
          />
        )}
      </Tabs>
    </section>
  );
}
