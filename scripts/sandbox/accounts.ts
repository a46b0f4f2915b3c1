/** What a school saves in its payment settings to use the sandbox. Nothing here is real. */
export const SETTINGS = {
  bank_account: {
    bankBin: '970436',
    // Letters keep it from being anyone's account, should a banking app scan the QR.
    accountNumber: 'SANDBOX0000',
    accountName: 'SANDBOX DO NOT PAY',
    webhookSecret: 'sandbox-sepay-secret',
  },
  momo_account: {
    phone: '0000000000',
    accountName: 'SANDBOX DO NOT PAY',
    partnerCode: 'SANDBOX',
    accessKey: 'sandbox-access-key',
    secretKey: 'sandbox-momo-secret',
  },
  stripe_config: { secretKey: 'sk_test_sandbox', webhookSecret: 'whsec_sandbox' },
} as const;
