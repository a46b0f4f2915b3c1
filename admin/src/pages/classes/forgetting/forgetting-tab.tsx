import { FORGETTING_DAYS as days } from '@hangil/shared/classes/constants';
import type { Forgetting } from '@hangil/shared/classes/teaching-contract';
import PsychologyOutlined from '@mui/icons-material/PsychologyOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/states';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { TEACHING } from '../../teaching/queries';
import type { ClassProps } from '../queries';
import { ItemCard, MistakeCard } from './cards';

/** About what one lesson has time for. */
const SHOWN_FIRST = 6;

function Cards({ name, cards }: { name: 'items' | 'mistakes'; cards: ReactNode[] }): ReactNode {
  const { t } = useWording();
  const [all, setAll] = useState(false);
  if (cards.length === 0) return null;
  return (
    <section>
      <Typography variant="h2">{t(`forgetting.${name}.title`)}</Typography>
      <Typography variant="body2" color="textSecondary">
        {t(`forgetting.${name}.hint`, { days })}
      </Typography>
      <Box
        component="ol"
        aria-label={t(`forgetting.${name}.title`)}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(280px, 100%), 1fr))',
          gap: 1.5,
          my: 1.5,
          p: 0,
          listStyle: 'none',
        }}
      >
        {all ? cards : cards.slice(0, SHOWN_FIRST)}
      </Box>
      {cards.length > SHOWN_FIRST && (
        <Button variant="outlined" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('forgetting.fewer') : t('forgetting.all', { count: cards.length })}
        </Button>
      )}
    </section>
  );
}

function Findings({ learners, items, mistakes }: Forgetting): ReactNode {
  const { t } = useWording();
  if (items.length + mistakes.length === 0) {
    const why = learners === 0 ? 'idle' : 'clear';
    return (
      <Card>
        <Notice
          icon={PsychologyOutlined}
          title={t(`forgetting.${why}.title`)}
          text={t(`forgetting.${why}.hint`, { days })}
        />
      </Card>
    );
  }
  return (
    <Stack spacing={3}>
      <Cards
        name="items"
        cards={items.map((item) => (
          <ItemCard key={item.id} item={item} />
        ))}
      />
      <Cards
        name="mistakes"
        cards={mistakes.map((one) => (
          <MistakeCard key={one.code} mistake={one} of={learners} />
        ))}
      />
    </Stack>
  );
}

export function ForgettingTab({ record: { id } }: ClassProps): ReactNode {
  const query = useQuery({
    queryKey: [TEACHING, 'forgetting', id],
    queryFn: ({ signal }) => api('GET /admin/classes/{id}/forgetting', { params: { id }, signal }),
  });
  return <Loaded query={query}>{(found) => <Findings {...found} />}</Loaded>;
}
