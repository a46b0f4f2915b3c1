import DownloadRounded from '@mui/icons-material/DownloadRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { toDataURL } from 'qrcode';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../../components/callout';
import { card } from '../layout';
import { useBillingWording } from '../use-billing-wording';
import { savePicture } from './save-picture';

/** Four blank modules around the code are what a scanner needs to find it. */
const PICTURE = { margin: 4, scale: 12 };

export function QrCard({ qr, code }: { qr: string; code: string }): ReactNode {
  const { t } = useBillingWording();
  const [unsaved, setUnsaved] = useState(false);
  const { data: picture, isError } = useQuery({
    queryKey: ['qr', qr],
    queryFn: () => toDataURL(qr, PICTURE),
    staleTime: 'static',
    meta: { quiet: true },
  });
  if (isError) return <Callout tone="warning">{t('transfer.noQr')}</Callout>;
  return (
    <Paper sx={{ ...card, gap: 1.25 }}>
      <Box sx={{ width: { xs: 232, sm: 280 }, maxWidth: 1, aspectRatio: '1', mx: 'auto' }}>
        {/* An image, so that pressing and holding it offers to save it in any browser. */}
        {picture && (
          <img src={picture} alt={t('transfer.qr')} style={{ width: '100%', display: 'block' }} />
        )}
      </Box>
      <Button
        variant="outlined"
        startIcon={<DownloadRounded />}
        disabled={!picture}
        onClick={async () => picture && setUnsaved(!(await savePicture(picture, `${code}.png`)))}
      >
        {t('transfer.save')}
      </Button>
      {unsaved && <Callout tone="info">{t('transfer.saveByHand')}</Callout>}
      <Typography variant="body2" color="textSecondary">
        {t('transfer.qrHint')}
      </Typography>
    </Paper>
  );
}
