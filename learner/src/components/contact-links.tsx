import CallRounded from '@mui/icons-material/CallRounded';
import MailOutlineRounded from '@mui/icons-material/MailOutlineRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { phoneOf } from '../lib/phone';
import { useSite } from '../lib/site';

/** The school's phone and e-mail, as far as it has given them. */
export function ContactLinks(): ReactNode {
  const { phone, email } = useSite().contact;
  const { shown, link } = phoneOf(phone);
  return (
    <>
      {phone && (
        <Button href={link} startIcon={<CallRounded />}>
          {shown}
        </Button>
      )}
      {email && (
        <Button href={`mailto:${encodeURI(email)}`} startIcon={<MailOutlineRounded />}>
          {email}
        </Button>
      )}
    </>
  );
}
