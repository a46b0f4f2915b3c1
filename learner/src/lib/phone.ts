/** A ten-digit Vietnamese number as the school shows it, and as a phone dials it. */
export function phoneOf(text: string): { shown: string; link: string } {
  const digits = text.replace(/\D/g, '');
  if (digits.length !== 10 || text.trim().startsWith('+')) {
    return { shown: text, link: `tel:${text.replace(/[^\d+]/g, '')}` };
  }
  return {
    shown: `(+84) ${digits.slice(0, 3)}-${digits.slice(3, 6)}-${digits.slice(6)}`,
    link: `tel:+84${digits.replace(/^0/, '')}`,
  };
}
