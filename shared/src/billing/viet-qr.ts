import { Banks, QRPay, VietQRStatus } from 'vietnam-qr-pay';

/** The banks that can receive a VietQR transfer. */
export const BANKS: { bin: string; name: string }[] = Banks.filter(
  ({ vietQRStatus }) => vietQRStatus !== VietQRStatus.NOT_SUPPORTED,
).map(({ bin, shortName }) => ({ bin, name: shortName }));

export const bankName = (bin: string): string =>
  BANKS.find((bank) => bank.bin === bin)?.name ?? bin;

interface Transfer {
  bankBin: string;
  accountNumber: string;
  amount?: number;
  note?: string;
  billNumber?: string;
}

/** The library checks nothing, and a bad field would make a code that sends money elsewhere. */
export function vietQr({
  bankBin,
  accountNumber,
  amount,
  note = '',
  billNumber,
}: Transfer): string {
  const sum = amount === undefined ? '' : String(amount);
  if (
    !/^\d{6}\n[0-9A-Za-z]{1,19}\n\d{0,13}\n[0-9A-Za-z ]{0,25}$/.test(
      [bankBin, accountNumber, sum, note].join('\n'),
    )
  )
    throw new RangeError('This transfer does not fit a VietQR.');
  const payload = QRPay.initVietQR({
    bankBin,
    bankNumber: accountNumber,
    amount: sum || undefined,
    purpose: note || undefined,
  });
  payload.additionalData.billNumber = billNumber;
  return payload.build();
}
