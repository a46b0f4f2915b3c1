import { SETTINGS } from '../accounts';
import {
  type Changes,
  type Charge,
  type ChargeStatus,
  newId,
  newNumber,
  type Now,
} from '../charge';
import { type Notification, notificationOf } from '../notifier';
import { signMomo } from '../signing';
import { type CreateRequest, REQUEST_TYPES, type Result, RESULTS } from './requests';

interface Refund {
  orderId: string;
  amount: number;
  transId: number;
  resultCode: number;
  createdTime: number;
}

export class MomoOrder implements Charge {
  readonly provider = 'MoMo';
  readonly id = newId('momo');
  readonly transId = newNumber();
  readonly refunds: Refund[] = [];
  readonly request: CreateRequest;
  readonly references: string[];
  readonly description: string;
  readonly amount: number;
  readonly language: string;
  readonly accepts: Charge['accepts'];
  readonly #now: Now;
  readonly #closesAt: number;
  #outcome: Result | undefined;

  constructor(request: CreateRequest, now: Now) {
    this.request = request;
    this.references = [request.orderId];
    this.description = request.orderInfo;
    this.amount = request.amount;
    this.language = request.lang;
    this.accepts = REQUEST_TYPES[request.requestType].accepts;
    this.#now = now;
    this.#closesAt = now().getTime() + request.orderExpireTime * 60_000;
  }

  get #result(): Result {
    const waiting = this.#now().getTime() < this.#closesAt;
    return this.#outcome ?? (waiting ? RESULTS.waiting : RESULTS.expired);
  }

  get status(): ChargeStatus {
    if (this.#result === RESULTS.waiting) return 'open';
    if (this.#result === RESULTS.expired) return 'expired';
    return this.#result === RESULTS.success ? 'paid' : 'failed';
  }

  /** What both a query's answer and a notification say. */
  standing(): object {
    const { extraData, requestType } = this.request;
    const { payType } = REQUEST_TYPES[requestType];
    return { amount: this.amount, transId: this.transId, payType, extraData, ...this.#result };
  }

  #signed(changes: Changes = {}): object {
    const { partnerCode, orderId, requestId, orderInfo } = this.request;
    const fields = {
      partnerCode,
      orderId,
      requestId,
      orderInfo,
      orderType: 'momo_wallet',
      responseTime: this.#now().getTime(),
      ...this.standing(),
      ...changes,
    };
    return { ...fields, signature: signMomo('result', fields, SETTINGS.momo_account) };
  }

  #end(outcome: Result, changes?: Changes): Notification {
    this.#outcome = outcome;
    return notificationOf(new URL(this.request.ipnUrl).pathname, this.#signed(changes));
  }

  pay = (changes?: Changes): Notification => this.#end(RESULTS.success, changes);
  fail = (changes?: Changes): Notification => this.#end(RESULTS.refused, changes);
  expire = (changes?: Changes): Notification => this.#end(RESULTS.expired, changes);
  cancel = (): Notification => this.#end(RESULTS.cancelled);

  get refundable(): number {
    if (this.status !== 'paid') return 0;
    return this.refunds.reduce((left, { amount }) => left - amount, this.amount);
  }

  /** MoMo sends no notification of a refund: it shows only in a query's answer. */
  refund(amount: number, orderId = newId('refund')): Refund {
    const createdTime = this.#now().getTime();
    const refund = { orderId, amount, transId: newNumber(), resultCode: 0, createdTime };
    this.refunds.push(refund);
    return refund;
  }

  returnUrl(): string {
    const address = new URL(this.request.redirectUrl);
    for (const [name, value] of Object.entries(this.#signed()))
      address.searchParams.set(name, String(value));
    return address.href;
  }
}
