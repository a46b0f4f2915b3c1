import { blocksOf } from '@hangil/shared/language/text-blocks';
import type { LegalPage } from '@hangil/shared/legal/contract';
import { withContacts } from '@hangil/shared/legal/pages';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { useSite } from '../../providers/site';
import { useWording } from '../../providers/wording';

export function LegalPreview({ body, language }: Pick<LegalPage, 'body' | 'language'>): ReactNode {
  const { t } = useWording();
  const blocks = blocksOf(withContacts(body, useSite().contact));
  return (
    <Panel title={t('legal.preview')}>
      {/* Focusable, so that it scrolls by keyboard. */}
      <Box
        tabIndex={0}
        lang={language}
        sx={{
          maxHeight: 540,
          overflowY: 'auto',
          overflowWrap: 'anywhere',
          whiteSpace: 'pre-line',
          '& > *': { mt: 0, mb: 1.5 },
        }}
      >
        {blocks.map(({ kind, lines }, at) => {
          if (kind === 'heading') return <h3 key={at}>{lines}</h3>;
          if (kind === 'paragraph') return <p key={at}>{lines.join('\n')}</p>;
          return (
            <ul key={at}>
              {lines.map((line, item) => (
                <li key={item}>{line}</li>
              ))}
            </ul>
          );
        })}
      </Box>
    </Panel>
  );
}
