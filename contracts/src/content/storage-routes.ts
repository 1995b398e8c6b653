import { z } from 'zod';
import { defineRoute } from '../http/route.ts';
import {
  Bucket,
  BucketListing,
  BucketName,
  BucketSettings,
  ListedObject,
  MAX_FILE_BYTES,
  MAX_SIGNED_SECONDS,
  ObjectInfo,
  ObjectListing,
  ObjectPath,
  Transfer,
} from './storage.ts';

/** Room for the form that a browser wraps a file in. */
const FORM_BYTES = 64 * 1024;

const Done = z.object({ message: z.string() });
const Stored = z.object({ Id: z.string(), Key: z.string() });
const Paths = z.array(ObjectPath).max(1000);
const ExpiresIn = z.int().min(1).max(MAX_SIGNED_SECONDS).describe('Seconds');
const SaveAs = z.object({ download: z.string().max(255).optional().describe('Save it, under this name') });
const Token = z.string().max(4096).default('');

const reading = { service: 'content', access: 'files:read', orStaff: true } as const;
const writing = { ...reading, access: 'files:write' } as const;
const managing = { ...reading, access: 'buckets:manage' } as const;
const open = { service: 'content', access: 'public' } as const;

const bucket = { params: z.object({ bucket: BucketName }) } as const;
const object = { params: z.object({ bucket: BucketName, path: ObjectPath }) } as const;
const upload = {
  ...object,
  upload: { maxBytes: MAX_FILE_BYTES + FORM_BYTES, statedBytes: MAX_FILE_BYTES, streamed: true },
  response: Stored,
} as const;
const download = { ...object, method: 'GET', query: SaveAs, download: 'application/octet-stream' } as const;

export const storageRoutes = {
  listBuckets: defineRoute({
    ...reading,
    method: 'GET',
    path: '/storage/v1/bucket',
    summary: "List the company's buckets; for staff who name no company, the site's",
    query: BucketListing,
    response: z.array(Bucket),
  }),
  createBucket: defineRoute({
    ...managing,
    method: 'POST',
    path: '/storage/v1/bucket',
    summary: 'Create a bucket. Its name is part of public addresses, so no two owners share one',
    body: BucketSettings.extend({ name: BucketName }),
    response: z.object({ name: z.string() }),
  }),
  getBucket: defineRoute({
    ...reading,
    ...bucket,
    method: 'GET',
    path: '/storage/v1/bucket/{bucket}',
    summary: 'Read a bucket',
    response: Bucket,
  }),
  updateBucket: defineRoute({
    ...managing,
    ...bucket,
    method: 'PUT',
    path: '/storage/v1/bucket/{bucket}',
    summary: "Change those of a bucket's settings that are given",
    body: BucketSettings,
    response: Done,
  }),
  emptyBucket: defineRoute({
    ...managing,
    ...bucket,
    method: 'POST',
    path: '/storage/v1/bucket/{bucket}/empty',
    summary: 'Remove every object of a bucket',
    response: Done,
  }),
  deleteBucket: defineRoute({
    ...managing,
    ...bucket,
    method: 'DELETE',
    path: '/storage/v1/bucket/{bucket}',
    summary: 'Delete an empty bucket',
    response: Done,
  }),

  uploadObject: defineRoute({
    ...writing,
    ...upload,
    method: 'POST',
    path: '/storage/v1/object/{bucket}/{path}',
    summary: 'Store a file, bare or in a form. It replaces another only with `x-upsert: true`',
  }),
  updateObject: defineRoute({
    ...writing,
    ...upload,
    method: 'PUT',
    path: '/storage/v1/object/{bucket}/{path}',
    summary: 'Replace a file',
  }),
  moveObject: defineRoute({
    ...writing,
    method: 'POST',
    path: '/storage/v1/object/move',
    summary: 'Rename a file, or move it to another bucket',
    body: Transfer,
    response: Done,
  }),
  copyObject: defineRoute({
    ...writing,
    method: 'POST',
    path: '/storage/v1/object/copy',
    summary: 'Copy a file',
    body: Transfer,
    response: Stored,
  }),
  removeObjects: defineRoute({
    ...writing,
    ...bucket,
    method: 'DELETE',
    path: '/storage/v1/object/{bucket}',
    summary: 'Remove files, and list those that there were',
    body: z.object({ prefixes: Paths }),
    response: z.array(ListedObject),
  }),
  listObjects: defineRoute({
    ...reading,
    ...bucket,
    method: 'POST',
    path: '/storage/v1/object/list/{bucket}',
    summary: "List a folder's folders, and then its files",
    body: ObjectListing,
    response: z.array(ListedObject),
  }),
  getObjectInfo: defineRoute({
    ...reading,
    ...object,
    method: 'GET',
    path: '/storage/v1/object/info/{bucket}/{path}',
    summary: 'Describe a file',
    response: ObjectInfo,
  }),
  downloadObject: defineRoute({
    ...reading,
    ...download,
    path: '/storage/v1/object/{bucket}/{path}',
    summary: 'Download a file',
  }),
  downloadPublicObject: defineRoute({
    ...open,
    ...download,
    path: '/storage/v1/object/public/{bucket}/{path}',
    summary: 'Download a file of a public bucket',
  }),

  signObject: defineRoute({
    ...reading,
    ...object,
    method: 'POST',
    path: '/storage/v1/object/sign/{bucket}/{path}',
    summary: 'Make a link to a file that works for a time without a sign-in',
    body: z.object({ expiresIn: ExpiresIn }),
    response: z.object({ signedURL: z.string() }),
  }),
  signObjects: defineRoute({
    ...reading,
    ...bucket,
    method: 'POST',
    path: '/storage/v1/object/sign/{bucket}',
    summary: 'Make such links to several files',
    body: z.object({ expiresIn: ExpiresIn, paths: Paths }),
    response: z.array(
      z.object({ path: z.string(), signedURL: z.string().nullable(), error: z.string().nullable() }),
    ),
  }),
  downloadSignedObject: defineRoute({
    ...open,
    ...download,
    path: '/storage/v1/object/sign/{bucket}/{path}',
    summary: 'Download a file by a signed link',
    query: SaveAs.extend({ token: Token }),
  }),
  signUpload: defineRoute({
    ...writing,
    ...object,
    method: 'POST',
    path: '/storage/v1/object/upload/sign/{bucket}/{path}',
    summary: 'Make a link that takes one file for two hours without a sign-in',
    response: z.object({ url: z.string() }),
  }),
  uploadSignedObject: defineRoute({
    ...open,
    ...upload,
    method: 'PUT',
    path: '/storage/v1/object/upload/sign/{bucket}/{path}',
    summary: 'Store a file by a signed link',
    query: z.object({ token: Token }),
  }),
};
