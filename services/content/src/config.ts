import { MAX_FILE_BYTES } from '@valvur/contracts';
import { flag, HttpUrl, limit, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const ContentConfig = StatefulConfig.extend({
  STORAGE_DIR: z
    .string()
    .optional()
    .describe('Where files go without S3. Every replica must see the same one'),
  S3_BUCKET: z
    .string()
    .optional()
    .describe("With it, files go to S3, signed by the AWS SDK's usual settings"),
  S3_ENDPOINT: HttpUrl.optional().describe('Unset, Amazon'),
  S3_REGION: z.string().default('us-east-1').describe("The bucket's"),
  S3_PATH_STYLE: flag(true).describe("Puts the bucket in the path, as most stores but Amazon's need"),

  MAX_FILE_BYTES: limit(MAX_FILE_BYTES)
    .pipe(z.number().max(MAX_FILE_BYTES))
    .describe('Of one upload; it can only be lowered'),
  COMPANY_STORAGE_BYTES: limit(1024 ** 3).describe(
    "For a company's buckets, and as much for 30 days' attachments",
  ),
  DEMO_REQUESTS_PER_HOUR: limit(5).describe('From one client address'),
}).refine((config) => config.STORAGE_DIR ?? config.S3_BUCKET, { path: ['STORAGE_DIR'] });
export type ContentConfig = z.infer<typeof ContentConfig>;
