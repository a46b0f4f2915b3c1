import mongoose from 'mongoose';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterMongo,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { AppError } from '../platform/app-error';
import { defineModel } from '../platform/database/model';

export interface RateLimits {
  /** Counted in this process only, since a shared count would cost a write on every request. */
  general: (key: string) => Promise<void>;
  /** Shared by all processes. */
  sensitive: (key: string) => Promise<void>;
}

/** Requests a minute. Loose, because a whole class may share one address. */
const PER_MINUTE = { general: 12_000, sensitive: 600 };

// Declared here so that the unique index exists before the first request, which it must count.
const SharedCount = defineModel<{ key: string; points: number; expire: Date }>(
  'ratelimits',
  { key: String, points: Number, expire: Date },
  [
    [{ key: 1 }, { unique: true }],
    [{ expire: -1 }, { expireAfterSeconds: 0 }],
  ],
);

const enforce =
  (limiter: RateLimiterAbstract) =>
  async (key: string): Promise<void> => {
    try {
      await limiter.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new AppError('rate_limited', {
        retryAfterSeconds: Math.ceil(refusal.msBeforeNext / 1000),
      });
    }
  };

export function createRateLimits(): RateLimits {
  const shared = {
    storeClient: mongoose.connection,
    tableName: SharedCount.collection.name,
    disableIndexesCreation: true,
  };
  return {
    general: enforce(new RateLimiterMemory({ points: PER_MINUTE.general, duration: 60 })),
    sensitive: enforce(
      new RateLimiterMongo({ ...shared, points: PER_MINUTE.sensitive, duration: 60 }),
    ),
  };
}
