import type { GroupProgress } from '@hangil/shared/study/contract';
import { Box, Button, ButtonBase, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { GroupDeck, StudyItem } from '../../lib/study/deck';
import { Dialog } from '../dialog';
import { RowList } from '../row-list';
import { SoundButton } from '../sound-button';
import { type Standing, StandingMark } from './standing-mark';

const PAGE = 50;

function Row({
  item: { term, sayable, meaning },
  standing,
  open,
}: {
  item: StudyItem;
  standing: Standing;
  open: () => void;
}): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        pr: 1.5,
        '@media (hover: hover)': { '&:hover': { bgcolor: 'action.hover' } },
      }}
    >
      <ButtonBase
        onClick={open}
        aria-haspopup="dialog"
        sx={{
          flex: 1,
          gap: 1.5,
          px: 2,
          py: 1.25,
          minHeight: 64,
          borderRadius: 2.5,
          textAlign: 'left',
          '&.Mui-focusVisible': { outlineOffset: -3 },
        }}
      >
        <StandingMark standing={standing} label={t(`groups.standings.${standing}`)} />
        <Box
          component="span"
          sx={{
            flex: 1,
            display: 'grid',
            gridTemplateColumns: { sm: '1fr 1fr' },
            alignItems: 'center',
            columnGap: 2,
          }}
        >
          <Typography
            component="span"
            lang={term.language}
            sx={{ fontSize: '1.25rem', fontWeight: 700 }}
          >
            {term.text}
          </Typography>
          <Typography component="span" lang={meaning.language} color="textSecondary">
            {meaning.text}
          </Typography>
        </Box>
      </ButtonBase>
      {sayable && <SoundButton sound={term} />}
    </Box>
  );
}

export function ItemList({
  deck,
  progress,
}: {
  deck: GroupDeck;
  progress: GroupProgress;
}): ReactNode {
  const { t } = useWording();
  const [shown, setShown] = useState(PAGE);
  const [opened, setOpened] = useState<string>();
  const standings = new Map(
    progress.cards.map(({ itemId, known }): [string, Standing] => [
      itemId,
      known ? 'known' : 'learning',
    ]),
  );
  return (
    <section aria-label={t(`groups.count.${deck.kind}`, { count: deck.itemIds.length })}>
      <RowList>
        {deck.itemIds.slice(0, shown).map((id) => (
          <Row
            key={id}
            item={deck.item(id)}
            standing={standings.get(id) ?? 'new'}
            open={() => setOpened(id)}
          />
        ))}
      </RowList>
      {shown < deck.itemIds.length && (
        <Button
          variant="outlined"
          onClick={() => setShown(shown + PAGE)}
          sx={{ display: 'flex', mx: 'auto', mt: 2 }}
        >
          {t('groups.more')}
        </Button>
      )}
      {opened && (
        <Dialog title={deck.name} onClose={() => setOpened(undefined)}>
          {deck.item(opened).details(false)}
        </Dialog>
      )}
    </section>
  );
}
