import { paletteOf, type Scheme } from '@hangil/shared/settings/palette';
import { brandOf, readSite, type Site } from '@hangil/shared/settings/site';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Panel } from '../../../components/panel';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';

const row = { display: 'flex', alignItems: 'center', gap: 1 };
const pill = { px: 1.5, py: 0.75, borderRadius: 1, fontSize: '0.875rem', fontWeight: 800 };

function Sample({ site, scheme }: { site: Site; scheme: Scheme }): ReactNode {
  const { t } = useWording();
  const { name, icon } = brandOf(site);
  const { page, card, line, text, muted, primary, secondary } = paletteOf(
    site.systemConfig,
    scheme,
  );
  return (
    <Box
      component="figure"
      aria-label={t(`settings.brand.${scheme}`)}
      sx={{ m: 0, border: 1, borderRadius: 1, overflow: 'hidden' }}
      style={{ background: page, color: text, borderColor: line }}
    >
      <Box
        sx={{ ...row, p: 1.5, fontWeight: 800, overflowWrap: 'anywhere' }}
        style={{ background: card }}
      >
        <img src={icon} alt="" width={28} height={28} />
        <UserText>{name}</UserText>
      </Box>
      <Box sx={{ p: 1.5 }}>
        <Box lang="ko" sx={{ fontSize: '1.5rem', fontWeight: 800 }} style={{ color: primary.ink }}>
          안녕하세요
        </Box>
        <Box sx={{ mb: 1.5, fontSize: '0.875rem' }} style={{ color: muted }}>
          {t(`settings.brand.${scheme}`)}
        </Box>
        <Box sx={{ ...row, flexWrap: 'wrap' }}>
          <Box sx={pill} style={{ background: primary.main, color: primary.contrastText }}>
            {t('settings.brand.sampleButton')}
          </Box>
          <Box sx={pill} style={{ background: secondary.main, color: secondary.contrastText }}>
            {t('settings.brand.sampleBadge')}
          </Box>
        </Box>
      </Box>
    </Box>
  );
}

/** What is typed, in the palette that the two front ends would make of it. */
export function BrandPreview(): ReactNode {
  const { t } = useWording();
  const site = readSite(useWatch());
  return (
    <Panel title={t('settings.brand.preview')}>
      <Sample site={site} scheme="light" />
      <Sample site={site} scheme="dark" />
    </Panel>
  );
}
