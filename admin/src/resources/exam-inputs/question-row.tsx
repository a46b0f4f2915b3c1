import { Box } from '@mui/material';
import { memo, type ReactNode } from 'react';
import { Excerpt } from '../../components/excerpt';
import { FoldButton } from '../../components/ordered/fold';
import { OrderedItem } from '../../components/ordered/ordered-list';
import { useWording } from '../../providers/wording';
import { pageIdOf, type Paper } from './use-paper';

/** Plain values only, so that a row is drawn again only when what it shows has changed. */
interface QuestionRowProps {
  id: string;
  number: number;
  gist: string;
  facts: string;
  problems: string | undefined;
  refused: boolean;
  blank: boolean;
  first: boolean;
  last: boolean;
  act: Paper['act'];
  /** Its fields, if it is the open one. */
  children: ReactNode;
}

export const QuestionRow = memo(function QuestionRow(props: QuestionRowProps): ReactNode {
  const { id, number, gist, facts, problems, refused, blank, first, last, act, children } = props;
  const { t } = useWording();
  const name = t('paper.question', { number });
  return (
    <OrderedItem
      id={pageIdOf(id)}
      name={name}
      up={first ? undefined : () => act(id, 'up')}
      down={last ? undefined : () => act(id, 'down')}
      remove={() => act(id, 'remove')}
      warning={blank ? undefined : t('paper.removeQuestion')}
      heading={
        <>
          <FoldButton
            id={`${pageIdOf(id)}-fold`}
            open={Boolean(children)}
            toggle={() => act(id, 'toggle')}
          >
            <Excerpt>{gist ? `${number}. ${gist}` : name}</Excerpt>
          </FoldButton>
          <Box sx={{ pl: 3.5, mt: -0.75, pb: 0.75, fontSize: '0.875rem', color: 'text.secondary' }}>
            {facts}
            {problems && (
              <Box sx={{ color: refused ? 'error.main' : 'warning.main' }}>
                {blank && !refused ? t('paper.unwritten') : problems}
              </Box>
            )}
          </Box>
        </>
      }
    >
      {children}
    </OrderedItem>
  );
});
